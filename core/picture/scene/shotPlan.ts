import { type Order, paperOrder } from '../../baking/order';
import type { Framing } from '../../gestures/beatFacts';
import { overlaps } from '../../math/affine';
import { hashSeed } from '../../math/random';
import { hashedSeedOf } from '../../piece/ids';
import type { Piece } from '../../piece/schema';
import { shotsOnSheet } from '../../piece/timing';
import { castMember, type CastMember } from './castMember';
import type { Grid } from './grid';
import { type Material, materialOf } from './material';
import { sheetGrid } from './sheetGrid';

export interface Entrance {
  readonly member: CastMember;
  /** Seconds from the start of this shot; negative for a mark kept from an earlier one. */
  readonly start: number;
}

export interface PlannedMark extends Entrance {
  /** The marks that are still wet where and when this one is laid. */
  readonly wetBeneath: readonly Entrance[];
}

/** What holds for a shot at every moment. */
export interface ShotPlan {
  readonly paper: Order;
  readonly material?: Material;
  /** Picks the part of the endless sheet that lies under the frame. */
  readonly sheetSeed: number;
  /** Bottom first. */
  readonly marks: readonly PlannedMark[];
  /** Absent when every frame is drawn afresh, on the frame's own pixels. */
  readonly grid?: Grid;
  readonly needsColour: boolean;
}

const MAX_WET_BENEATH = 4;
const MAX_PLANS = 64;
const plans = new WeakMap<Piece, Map<string, ShotPlan>>();

function wetBeneath({ member, start }: Entrance, all: readonly Entrance[]): Entrance[] {
  if (!member.gesture.bleeds) return [];
  const wet = all.filter(
    (other) =>
      other.start < start &&
      other.start + other.member.restsAt > start &&
      other.member.gesture.bleeds &&
      overlaps(other.member.bounds, member.bounds),
  );
  return wet.sort((a, b) => a.start - b.start).slice(-MAX_WET_BENEATH);
}

function makePlan(piece: Piece, index: number, framing: Framing): ShotPlan {
  const onSheet = shotsOnSheet(piece, index);
  const entrances: Entrance[] = [];
  let offset = -onSheet.slice(0, -1).reduce((sum, shot) => sum + shot.duration, 0);
  for (const shot of onSheet) {
    for (const beat of shot.beats) {
      const member = castMember(piece, beat, shot.paper ?? piece.paper, framing);
      if (!beat.muted && beat.start < shot.duration) entrances.push({ member, start: offset + beat.start });
    }
    offset += shot.duration;
  }
  const shot = piece.shots[index];
  // Nothing above a mark that moves with the camera can be flattened.
  const canFlatten = !entrances[0]?.member.gesture.movesWithCamera;
  const material = materialOf(piece, shot, framing);
  return {
    paper: paperOrder(shot.paper ?? piece.paper, material?.texture),
    material,
    sheetSeed: hashedSeedOf(shot) ?? hashSeed(piece.seed, onSheet[0].seedId ?? onSheet[0].id),
    marks: entrances.map((entrance) => ({ ...entrance, wetBeneath: wetBeneath(entrance, entrances) })),
    grid: sheetGrid(piece, shot, framing, canFlatten),
    needsColour: entrances.some(({ member }) => member.covers),
  };
}

export function shotPlan(piece: Piece, index: number, { width, height, layout }: Framing): ShotPlan {
  const known = plans.get(piece) ?? new Map<string, ShotPlan>();
  const key = `${index} ${width} ${height} ${layout}`;
  if (known.size >= MAX_PLANS) known.clear();
  if (!known.has(key)) plans.set(piece, known.set(key, makePlan(piece, index, { width, height, layout })));
  return known.get(key)!;
}
