import type { Random } from '../../../basics/math/random';
import { clamp, mix, smoothstep } from '../../../basics/math/scalar';
import type { Growth } from '../drawing/Drawing';
import type { Field } from '../drawing/Field';
import { loopNoise } from '../drawing/noise';
import { modulo } from '../drawing/world';

const LATE_SHARE = [0.15, 0.25] as const;
const SAMPLES_A_YEAR = 128;

export interface Ring {
  readonly from: number;
  readonly to: number;
  /** The share of it that is late wood. */
  readonly late: number;
  /** How dark its late wood is, and how dark its early wood, each from 0 to 1. */
  readonly weight: number;
  readonly tint: number;
}

/** The good and lean years of a tree. They come round again after `period`, which lets a plank tile. */
export class Years {
  readonly rings: Ring[] = [];
  private readonly darkness: Float32Array;
  private readonly phases: Float32Array;

  constructor(
    random: Random,
    private readonly age: Field,
    period: number,
    irregularity: number,
  ) {
    const flaw = Math.sqrt(irregularity);
    const [climate, soil] = [4, 5].map((feature) => loopNoise(random, period, feature));
    const cycle = Array.from({ length: period }, (_, year) => ({
      width: Math.exp(flaw * (0.7 * random(-1, 1) + 0.85 * climate(year))),
      late: mix(...LATE_SHARE, 0.5 + 0.5 * flaw * random(-1, 1)),
      weight: 0.72 + 0.28 * flaw * random(-1.4, 1),
      tint: 0.5 + flaw * (0.25 * random(-1, 1) + 0.25 * soil(year)),
    }));
    const mean = cycle.reduce((sum, { width }) => sum + width, 0) / period;
    let year = period * Math.floor(age.lowest / period);
    for (let from = year; from <= age.highest; year++) {
      const { width, ...traits } = cycle[modulo(year, period)];
      const to = from + width / mean;
      if (to > age.lowest) this.rings.push({ from, to, ...traits });
      from = to;
    }

    const samples = Math.ceil((age.highest - age.lowest) * SAMPLES_A_YEAR) + 2;
    this.darkness = new Float32Array(samples);
    this.phases = new Float32Array(samples);
    for (let i = 0, index = 0; i < samples; i++) {
      const at = age.lowest + i / SAMPLES_A_YEAR;
      if (at >= this.rings[index].to && index < this.rings.length - 1) index++;
      const { from, to, late, weight } = this.rings[index];
      const phase = (this.phases[i] = clamp((at - from) / (to - from)));
      const rise = 0.25 * smoothstep(0, 0.8, phase) + 0.75 * smoothstep(1 - 1.6 * late, 1 - 0.5 * late, phase);
      this.darkness[i] = weight * rise * smoothstep(0, 0.09, to - at);
    }
  }

  /** How far through its year the wood is, from spring (0) to autumn (1). */
  phaseAt(x: number, y: number): number {
    return this.phases[Math.round((this.age.at(x, y) - this.age.lowest) * SAMPLES_A_YEAR)];
  }

  /** From 0 in early wood to 1 in the darkest late wood. */
  lateness(age: number): number {
    const at = clamp((age - this.age.lowest) * SAMPLES_A_YEAR, 0, this.darkness.length - 2);
    return mix(this.darkness[at | 0], this.darkness[(at | 0) + 1], at - (at | 0));
  }

  /** When wood of this age appears, as the texture grows. */
  timeOf(age: number): number {
    return 0.9 * clamp((age - this.age.lowest) / (this.age.highest - this.age.lowest));
  }

  growthAt(x: number, y: number): Growth {
    const born = this.timeOf(this.age.at(x, y));
    return [born, born + 0.04];
  }
}
