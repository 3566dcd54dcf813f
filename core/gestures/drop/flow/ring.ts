import { Vector3 } from 'three';
import { mix, smoothstep } from '../../../math/scalar';

/** A vortex ring, as planned. Times are from impact. */
export interface Ring {
  /** Where it starts: in ink that another ring carried or left behind. The first starts under the drop. */
  readonly source?: RingSource;
  readonly bornAt: number;
  /** It slows to a stop round this age. */
  readonly life: number;
  /** The way it travels. */
  readonly axis: Vector3;
  readonly radius: number;
  /** Its last radius over its first. */
  readonly growth: number;
  readonly speed: number;
  /** The time in which it loses all but 1/e of its speed. */
  readonly stamina: number;
  /** The share of its flow that winds ink up. The rest only carries it, so the layers stay few enough to draw. */
  readonly roll: number;
  /** How fast it stretches the water round it as it stalls. */
  readonly swell: number;
  /** The weight of its own ink. With none, it is an eddy that only stirs what is there. */
  readonly ink: number;
  /** The weight of the skirts that it leaves. */
  readonly skirts: number;
  /** Ages at which it leaves a skirt of ink behind. */
  readonly sheds: readonly number[];
}

export interface RingSource {
  readonly parent: Ring;
  /** When the spot is marked on the parent. From then on it drifts with the ink. */
  readonly markedAt: number;
  readonly azimuth: number;
  /** In the parent's radii: its core is 1 out and 0 ahead. */
  readonly out: number;
  readonly ahead: number;
}

/** A ring at one instant. */
export interface RingPose {
  readonly ring: Ring;
  readonly centre: Vector3;
  readonly age: number;
  readonly radius: number;
  readonly speed: number;
  readonly roll: number;
  /** The speed of the broad draught round it, which sags its parent's core into arches. */
  readonly draught: number;
  readonly swell: number;
}

/** A ring born in another's ink gathers speed over this long, and has ink of its own once it is clear. */
export const GATHERING_TIME = 1;
export const SPENT_LIVES = 1.5;

const GATHERING_ROLL = 0.68;
const DRAUGHT = 0.45;

export function poseAt(ring: Ring, centre: Vector3, time: number): RingPose {
  const age = Math.max(0, time - ring.bornAt);
  const lived = age / ring.life;
  const gathered = ring.source ? smoothstep(0, GATHERING_TIME, age) : 1;
  const speed = ring.speed * gathered * Math.exp(-age / ring.stamina) * smoothstep(SPENT_LIVES, 0.8, lived);
  const grown = ring.source
    ? smoothstep(0.12, 1.25, lived)
    : mix(smoothstep(0, 1.5, lived), Math.min(1, lived / 1.5), 0.4);
  return {
    ring,
    centre,
    age,
    radius: ring.radius * mix(1, ring.growth, grown),
    speed,
    roll: ring.source ? mix(GATHERING_ROLL, ring.roll, smoothstep(0.4, 2, age)) : ring.roll,
    draught: ring.source ? DRAUGHT * speed * mix(1, 0.4, smoothstep(0.5, 2, age)) : 0,
    swell: ring.swell * smoothstep(0.3, 0.75, lived) * smoothstep(1.4, 0.85, lived),
  };
}

const TOWARD_EYE = new Vector3(0, 0, 1);

/** The unit vector from a ring's axis toward some part of its core. */
export function outward(axis: Vector3, azimuth: number): Vector3 {
  return axis.clone().cross(TOWARD_EYE).normalize().applyAxisAngle(axis, azimuth);
}

/** A point in a ring's own terms: round its axis, then radii out and ahead. */
export function pointOn({ ring, centre, radius }: RingPose, azimuth: number, out: number, ahead: number): Vector3 {
  return outward(ring.axis, azimuth)
    .multiplyScalar(out * radius)
    .addScaledVector(ring.axis, ahead * radius)
    .add(centre);
}
