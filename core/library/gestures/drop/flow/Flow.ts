import { mix, smoothstep, TAU } from '../../../../basics/math/scalar';
import type { RingPose } from './ring';
import type { Wave } from './waves';

/** The blur of a ring's core, against its radius. */
const CORE_SOFTNESS = 0.83;
/** Squared, against the softened radius: where a ring's flow ends, and where its plug does. */
const REACH = 15;
const PLUG_REACH = 1.4;
/** A ring that stalls loses spin, and lets go of its outer layers. */
const [YOUNG_SPIN, STALLED_SPIN] = [2.5, 1.7];

const SINE_STEPS = 4096;
const SINE = Float32Array.from({ length: SINE_STEPS }, (_, step) => Math.sin((TAU * (step + 0.5)) / SINE_STEPS));
/** Whole turns that keep a phase positive, so that truncating it rounds down. */
const SINE_LEAD = 64 * SINE_STEPS;

/** The constants of one ring's stream function. */
class Vortex {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly axisX: number;
  readonly axisY: number;
  readonly axisZ: number;
  readonly radius2: number;
  readonly softened2: number;
  readonly perReach2: number;
  readonly perPlug2: number;
  readonly winding: number;
  readonly plug: number;
  readonly draught: number;
  readonly swell: number;

  constructor({ ring, centre, axis, age, radius, speed, roll, draught, swell }: RingPose) {
    ({ x: this.x, y: this.y, z: this.z } = centre);
    ({ x: this.axisX, y: this.axisY, z: this.axisZ } = axis);
    this.radius2 = radius * radius;
    this.softened2 = this.radius2 * (1 + CORE_SOFTNESS ** 2);
    this.perReach2 = 1 / (REACH * this.softened2);
    this.perPlug2 = 1 / (PLUG_REACH * this.softened2);
    const spin = mix(YOUNG_SPIN, STALLED_SPIN, ring.swell && smoothstep(0.35, 1, age / ring.life));
    this.winding = 0.5 * spin * roll * speed * this.softened2 ** 1.5;
    this.plug = 0.5 * (1 - roll) * speed;
    this.draught = 0.5 * draught;
    this.swell = swell;
  }
}

/**
 * The water's velocity at one instant. Each ring has the stream function r² f, which squeezes no water. In f, a term
 * that peaks on the core winds ink up, a flat-topped plug carries it, and a window ends both at a finite reach.
 */
export class Flow {
  /** Where `sample` leaves its answer. */
  readonly velocity = new Float64Array(3);
  private readonly vortices: Vortex[];
  private readonly waves: Float64Array;

  constructor(poses: readonly RingPose[], current: readonly Wave[]) {
    this.vortices = poses.filter(({ speed, swell }) => speed + swell > 0).map((pose) => new Vortex(pose));
    const steps = SINE_STEPS / TAU;
    this.waves = Float64Array.from(
      current.flatMap(({ across, phase, push }) => [
        ...across.clone().multiplyScalar(steps),
        phase * steps + SINE_LEAD,
        ...push,
      ]),
    );
  }

  /** Moves points, each three numbers at the start of a `stride`, by the midpoint rule. */
  carry(points: Float32Array, count: number, stride: number, span: number): void {
    const { velocity, waves } = this;
    const half = span / 2;
    for (let at = 0; at < count * stride; at += stride) {
      let x = points[at];
      let y = points[at + 1];
      let z = points[at + 2];
      this.sample(x, y, z);
      this.sample(x + half * velocity[0], y + half * velocity[1], z + half * velocity[2]);
      x += span * velocity[0];
      y += span * velocity[1];
      z += span * velocity[2];
      for (let w = 0; w < waves.length; w += 7) {
        const push =
          span * SINE[(waves[w] * x + waves[w + 1] * y + waves[w + 2] * z + waves[w + 3]) & (SINE_STEPS - 1)];
        x += push * waves[w + 4];
        y += push * waves[w + 5];
        z += push * waves[w + 6];
      }
      points[at] = x;
      points[at + 1] = y;
      points[at + 2] = z;
    }
  }

  /** The rings' part of the velocity. */
  sample(x: number, y: number, z: number): void {
    let sumX = 0;
    let sumY = 0;
    let sumZ = 0;
    for (let index = 0; index < this.vortices.length; index++) {
      const vortex = this.vortices[index];
      const dx = x - vortex.x;
      const dy = y - vortex.y;
      const dz = z - vortex.z;
      const distance2 = dx * dx + dy * dy + dz * dz;
      const near = 1 - distance2 * vortex.perReach2;
      if (near <= 0) continue;
      const window = near * near;
      const ahead = dx * vortex.axisX + dy * vortex.axisY + dz * vortex.axisZ;
      const out2 = distance2 - ahead * ahead;

      const mean2 = distance2 + vortex.softened2;
      // The product of the squared, softened distances to the near and far sides of the core.
      const perSides = 1 / (mean2 * mean2 - 4 * out2 * vortex.radius2);
      const root = Math.sqrt(perSides);
      const winding = vortex.winding * root * Math.sqrt(root);
      const beyond = distance2 * vortex.perPlug2;
      const inPlug = 1 / (1 + beyond * beyond * beyond);
      const plug = vortex.plug * Math.sqrt(inPlug);
      const draught = vortex.draught * window;

      // The slopes of f against distance2 and against out2.
      const byDistance =
        -2 * vortex.perReach2 * near * (winding + plug + 2 * draught) -
        1.5 * window * (winding * perSides * mean2 + plug * inPlug * beyond * beyond * vortex.perPlug2);
      const byOut = 3 * window * winding * perSides * vortex.radius2;
      const inflow = 2 * ahead * byDistance;
      const radial = vortex.swell * window * window * window - inflow;
      const axial = 2 * window * (winding + plug + draught) + 2 * out2 * (byDistance + byOut) + inflow * ahead;
      sumX += radial * dx + axial * vortex.axisX;
      sumY += radial * dy + axial * vortex.axisY;
      sumZ += radial * dz + axial * vortex.axisZ;
    }
    this.velocity[0] = sumX;
    this.velocity[1] = sumY;
    this.velocity[2] = sumZ;
  }
}
