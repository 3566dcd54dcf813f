import { Vector3 } from 'three';
import { mix, smoothstep } from '../../../../basics/math/scalar';

/** A vortex ring, as planned. Times are from impact. */
export interface Ring {
  /** Where it starts: in ink that another ring carried or left behind. The first starts under the drop. */
  readonly source?: RingSource;
  readonly bornAt: number;
  /** It slows to a stop round this age. */
  readonly life: number;
  /** The way it sets out. */
  readonly axis: Vector3;
  readonly radius: number;
  /** Its last radius over its first. */
  readonly growth: number;
  readonly speed: number;
  /** How far its ink grows with it. At 0 it only takes in clear water, and its ink flattens to a hoop; near 1 it stays round. */
  readonly dilation: number;
  /** The time in which it loses all but 1/e of its speed. */
  readonly stamina: number;
  /** The share of its flow that winds ink up. The rest only carries it, so the layers stay few enough to draw. */
  readonly roll: number;
  /** How fast it stretches the water round it as it stalls. */
  readonly swell: number;
  /** The weight of its own ink. With none, it is an eddy that only stirs what is there. */
  readonly ink: number;

  /** The skirts of ink that it leaves behind. */
  readonly skirts: readonly Skirt[];
}

export interface Skirt {
  readonly age: number;
  readonly weight: number;
  /** Its width, against one that just clothes the ring. */
  readonly flare: number;
}

export interface RingSource {
  readonly parent: Ring;
  /** It rolls up in the wake, and the parent does not tow it along. */
  readonly isLeftBehind?: boolean;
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
  readonly axis: Vector3;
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
/** A lobe's weight turns it down. */
const HANGING = new Vector3(0, 1, 0);
const [BENDING, BENDING_TIME] = [0.85, 3.5];
const INSTANT = 0.01;

function radiusAt(ring: Ring, age: number): number {
  const grown = age / ring.life / SPENT_LIVES;
  return (
    ring.radius *
    mix(
      1,
      ring.growth,
      ring.source ? smoothstep(0.03, 0.8, grown) : mix(smoothstep(0, 1, grown), Math.min(1, grown), 0.4),
    )
  );
}

export function ringPoseAt(ring: Ring, centre: Vector3, time: number): RingPose {
  const age = Math.max(0, time - ring.bornAt);
  const lived = age / ring.life;
  const gathered = ring.source ? smoothstep(0, GATHERING_TIME, age) : 1;
  const speed = ring.speed * gathered * Math.exp(-age / ring.stamina) * smoothstep(SPENT_LIVES, 0.8, lived);
  const radius = radiusAt(ring, age);
  const widening = Math.log(radiusAt(ring, age + INSTANT) / radius) / INSTANT;
  return {
    ring,
    centre,
    axis:
      ring.source && !ring.source.isLeftBehind
        ? ring.axis
            .clone()
            .lerp(HANGING, BENDING * smoothstep(0.5, BENDING_TIME, age))
            .normalize()
        : ring.axis,
    age,
    radius,
    speed,
    roll: ring.source ? mix(GATHERING_ROLL, ring.roll, smoothstep(0.4, 1.8, age)) : ring.roll,
    draught: ring.source ? DRAUGHT * speed * mix(1, 0.4, smoothstep(0.5, 2, age)) : 0,
    swell: ring.dilation * widening + ring.swell * smoothstep(0.3, 0.75, lived) * smoothstep(1.4, 0.85, lived),
  };
}

const TOWARD_EYE = new Vector3(0, 0, 1);

/** The unit vector from a ring's axis toward some part of its core. */
export function outward(axis: Vector3, azimuth: number): Vector3 {
  return axis.clone().cross(TOWARD_EYE).normalize().applyAxisAngle(axis, azimuth);
}

/** A point in a ring's own terms: round its axis, then radii out and ahead. */
export function pointOn({ axis, centre, radius }: RingPose, azimuth: number, out: number, ahead: number): Vector3 {
  return outward(axis, azimuth)
    .multiplyScalar(out * radius)
    .addScaledVector(axis, ahead * radius)
    .add(centre);
}
