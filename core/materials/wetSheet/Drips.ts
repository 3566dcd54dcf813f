import { noise1 } from '../../basics/math/noise';
import { clamp, length, mix, smoothstep } from '../../basics/math/scalar';
import { indexIn } from './cells';
import type { Cloud } from './Cloud';
import type { Water } from './Water';

interface Drip {
  x: number;
  y: number;
  travelled: number;
  readonly length: number;
  readonly radius: number;
  readonly lane: number;
  /** The clouds that it has drawn on, and how strong each was there. */
  readonly loads: readonly (readonly [Cloud, number])[];
}

/** The flood at which the lower edge gives way, where the paper pins it as usual. */
const BREAKING_FLOOD = 0.75;
/** In cells: how near two drips may start, how far within the edge, and their radii. */
const SPACING = 13;
const INLAND = 4;
const RADII = [0.9, 2] as const;
/** Each key a drip covers this share of the way that it has left, and at least and at most so many cells. */
const PACE = { share: 0.11, least: 0.5, most: 6 };
const STEP = 0.5;
/** A drip is this much darker than the water that it left, and ends in a bead this much wider. */
const GATHERING = 1.45;
const BEAD = 1.55;

/** Where a flood gathers at the lower edge of a tilted mark, a drop breaks out and draws a line over dry paper. */
export class Drips {
  private running: Drip[] = [];
  private starts: { readonly x: number; readonly y: number }[] = [];

  constructor(
    private readonly water: Water,
    /** On the steepest sheet, in cells. */
    private readonly longest: number,
  ) {}

  advance(clouds: readonly Cloud[]): void {
    const steepness = length(...this.water.tilt);
    if (!steepness) return;
    const [across, down] = this.water.tilt.map((part) => part / steepness);
    this.starts = this.starts.filter(({ x, y }) => this.water.isWetAt(x, y));
    this.breakOut(clouds, across, down, steepness);
    this.running = this.running.filter((drip) => this.run(drip, across, down));
  }

  private breakOut(clouds: readonly Cloud[], across: number, down: number, steepness: number): void {
    const { water } = this;
    const { flood, bed, box } = water;
    for (const i of water.flooded) {
      if (flood[i] < BREAKING_FLOOD * bed.pinning[i]) continue;
      const [edgeX, edgeY] = [box.left + (i % box.width) + 0.5, box.top + Math.floor(i / box.width) + 0.5];
      if (
        water.isWetAt(edgeX + 1.5 * across, edgeY + 1.5 * down) ||
        water.isWetAt(edgeX + 4 * across, edgeY + 4 * down)
      )
        continue;
      const [x, y] = [edgeX - INLAND * across, edgeY - INLAND * down];
      const spacing = SPACING * Math.exp(0.5 * bed.chance[i + 1]);
      if (!water.isWetAt(x, y) || this.starts.some((start) => length(start.x - x, start.y - y) < spacing)) continue;
      const lane = 7.3 * (edgeX + edgeY);
      const size = clamp(0.45 + 0.55 * noise1(lane)) ** 1.6;
      const strengthOf = (cloud: Cloud): number =>
        Math.max(
          cloud.strengthAt(Math.floor(x), Math.floor(y)),
          cloud.strengthAt(Math.floor(edgeX), Math.floor(edgeY)),
        );
      const loads = clouds.map((cloud) => [cloud, GATHERING * strengthOf(cloud)] as const);
      const reach = INLAND + this.longest * steepness * mix(0.06, 0.95, size);
      this.starts.push({ x, y });
      this.running.push({
        x,
        y,
        travelled: 0,
        length: reach,
        radius: mix(...RADII, size),
        lane,
        loads: loads.filter(([, strength]) => strength > 0.01),
      });
    }
  }

  /** Says whether it runs on. */
  private run(drip: Drip, across: number, down: number): boolean {
    const { lane, loads } = drip;
    const pace = clamp(
      PACE.share * Math.min(drip.length - drip.travelled, 2 * drip.travelled + 4),
      PACE.least,
      PACE.most,
    );
    for (let step = 0; step < pace; step += STEP) {
      const wander = 0.1 * noise1(lane + drip.travelled / 19) + 0.07 * noise1(lane + 99 + drip.travelled / 5);
      drip.x += STEP * (across + wander * down);
      drip.y += STEP * (down - wander * across);
      drip.travelled += STEP;
      const left = drip.length - drip.travelled;
      const neck = 1 + 1.1 * smoothstep(2.6 * INLAND, 0.8 * INLAND, drip.travelled);
      const bead = smoothstep(5, 0.5, left);
      const thinning = mix(0.72, 1, left / drip.length) * (1 + 0.16 * noise1(lane + 50 + drip.travelled / 8));
      const radius = drip.radius * neck * thinning * mix(1, BEAD, bead);
      this.mark(drip, radius, smoothstep(0, INLAND, drip.travelled) * mix(thinning, 1.5, bead));
      // Other water takes it in.
      if (left <= 0 || (drip.travelled > 3 * INLAND && this.water.isWetAt(drip.x - across, drip.y - down))) {
        this.water.pending[indexIn(this.water.box, Math.floor(drip.x), Math.floor(drip.y))] +=
          left > 0 ? drip.radius : 0;
        return false;
      }
    }
    return loads.length > 0;
  }

  private mark({ x, y, loads }: Drip, radius: number, share: number): void {
    for (let row = Math.floor(y - radius - 1); row <= y + radius + 1; row++) {
      for (let column = Math.floor(x - radius - 1); column <= x + radius + 1; column++) {
        const cover = clamp(0.5 + 0.7 * (radius - length(column + 0.5 - x, row + 0.5 - y)));
        if (cover) for (const [cloud, strength] of loads) cloud.stain(column, row, share * strength, cover);
      }
    }
  }
}
