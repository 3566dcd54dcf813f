import { Vector3 } from 'three';
import { mix, smoothstep } from '../../../../basics/math/scalar';
import { KEY_COUNT, keyAt, keyTime, SINKING_TIME } from './clock';
import { Flow } from './Flow';
import type { Cascade } from './forms';
import { pointOn, ringPoseAt, type Ring, type RingPose, SPENT_LIVES } from './ring';
import type { Wave } from './waves';

/** The water from one key to the next. */
export interface Interval {
  readonly start: number;
  readonly span: number;
  /** The rings as it starts, and as it ends. */
  readonly poses: readonly RingPose[];
  readonly endPoses: readonly RingPose[];
  /** The flow in each of its halves. */
  readonly flows: readonly Flow[];
}

/** The first ring starts this many radii under the surface. */
const ENTRY_DEPTH = 0.9;
const [FIRST_STIRRING, LAST_STIRRING] = [1.2, 0.3];
/** Specks round a marked spot, in radii out and ahead. Their mean stays in the core while each goes round it. */
const SPECKS = [
  [0.15, 0],
  [-0.15, 0],
  [0, 0.15],
  [0, -0.15],
];

/** The water calms, so that the ink comes to rest in clean shapes. */
function currentAt({ current }: Cascade, time: number): Wave[] {
  const stirring = mix(FIRST_STIRRING, LAST_STIRRING, smoothstep(0.2, 0.8, time / SINKING_TIME));
  return current.map((wave) => ({ ...wave, push: wave.push.clone().multiplyScalar(stirring) }));
}

function meanOf(specks: Float32Array): Vector3 {
  const sum = new Vector3();
  for (let at = 0; at < specks.length; at += 3) sum.add(new Vector3().fromArray(specks, at));
  return sum.divideScalar(SPECKS.length);
}

/** A ring moves by its own push, and rides on the others' flow, or it would slip off its ink. */
function advance(pose: RingPose, poses: readonly RingPose[], current: readonly Wave[], span: number): Vector3 {
  // One that has broken up is all among its offspring, and must not be towed away from the ink that it left.
  const others = poses.filter(({ ring }) => ring !== pose.ring && ring.source?.parent !== pose.ring);
  const isTowed = pose.ring.source && !pose.ring.source.isLeftBehind;
  const centre = Float32Array.from(pose.centre);
  new Flow(isTowed ? others : [], current).carry(centre, 1, 3, span);
  return new Vector3().fromArray(centre).addScaledVector(pose.axis, (pose.speed + pose.draught) * span);
}

/** Follows every ring from birth to rest. No mesh has a say, so a coarse bake and a full one share a silhouette. */
export function traceRings(cascade: Cascade): Interval[] {
  const centres = new Map<Ring, Vector3>();
  const marks = new Map<Ring, Float32Array>();
  const posesAt = (time: number): RingPose[] => [...centres].map(([ring, centre]) => ringPoseAt(ring, centre, time));

  return Array.from({ length: KEY_COUNT }, (_, key) => {
    const start = keyTime(key);
    const span = keyTime(key + 1) - start;
    for (const ring of cascade.rings) {
      const { source } = ring;
      if (source && keyAt(source.markedAt) === key) {
        const parent = ringPoseAt(source.parent, centres.get(source.parent)!, start);
        const specks = SPECKS.map(([out, ahead]) =>
          pointOn(parent, source.azimuth, source.out + out, source.ahead + ahead),
        );
        marks.set(ring, Float32Array.from(specks.flatMap((speck) => [...speck])));
      }
      if (keyAt(ring.bornAt) === key) {
        centres.set(ring, source ? meanOf(marks.get(ring)!) : new Vector3(0, ENTRY_DEPTH * ring.radius, 0));
        marks.delete(ring);
      }
      if (start > ring.bornAt + SPENT_LIVES * ring.life) centres.delete(ring);
    }
    const poses = posesAt(start);
    const current = currentAt(cascade, start);
    const flows = [0.25, 0.75].map((share) => {
      const before = posesAt(start + share * span);
      const halfway = before.map((pose) => {
        const centre = advance(pose, before, current, span / 2);
        centres.set(pose.ring, centre);
        return { ...pose, centre: centre.clone().lerp(pose.centre, 0.5) };
      });
      const flow = new Flow(halfway, current);
      for (const specks of marks.values()) flow.carry(specks, SPECKS.length, 3, span / 2);
      return flow;
    });
    return { start, span, poses, endPoses: posesAt(start + span), flows };
  });
}
