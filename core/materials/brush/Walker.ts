import { noise1 } from '../../basics/math/noise';
import { createRandom, type Random } from '../../basics/math/random';
import type { PathPoint } from '../../basics/params/spec';

export interface Gait {
  /** How far the heading strays from the course, in radians. 0 rules a line; 0.1 to 0.3 looks drawn by hand. */
  readonly turn: number;
  /** The distance over which the hand changes its mind. */
  readonly stride: number;
  /** How far the pressure strays from 1. */
  readonly tremor: number;
}

/** A pen with a position, a heading and a pressure, which leaves its trail behind it. */
export class Walker {
  /** x and y in turn. */
  readonly points: number[] = [];
  readonly pressures: number[] = [];
  private readonly turnPhase: number;
  private readonly pressurePhase: number;
  private strides = 0;

  constructor(
    random: Random,
    private readonly gait: Gait,
    public x: number,
    public y: number,
    private course: number,
  ) {
    this.turnPhase = random(0, 30_000);
    this.pressurePhase = random(0, 30_000);
    this.moveTo(x, y);
  }

  get heading(): number {
    const at = this.turnPhase + this.strides;
    return this.course + this.gait.turn * (0.8 * noise1(at) + 0.2 * noise1(at * 3.7));
  }

  steer(angle: number): void {
    this.course += angle;
  }

  walk(distance: number, steps = 1): this {
    for (let step = 0; step < steps; step++) {
      const { heading } = this;
      this.strides += distance / this.gait.stride;
      this.moveTo(this.x + Math.cos(heading) * distance, this.y + Math.sin(heading) * distance);
    }
    return this;
  }

  moveTo(x: number, y: number): void {
    const at = this.pressurePhase + this.strides;
    this.x = x;
    this.y = y;
    this.points.push(x, y);
    this.pressures.push(1 + this.gait.tremor * (0.65 * noise1(at * 1.3) + 0.35 * noise1(at * 5.1)));
  }
}

const WANDER_STEPS = 48;

/** A path one unit long that sets off to the right. A `turn` of 0.2 is a line drawn by hand, and 2 meanders. */
export function wanderingPath(seed: number, turn: number): PathPoint[] {
  const walker = new Walker(createRandom(seed), { turn, stride: 0.2, tremor: 0.35 }, 0, 0, 0);
  const { points, pressures } = walker.walk(1 / WANDER_STEPS, WANDER_STEPS);
  return pressures.map((pressure, i) => [points[2 * i], points[2 * i + 1], 0.75 * pressure]);
}
