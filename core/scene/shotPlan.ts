import { overlaps } from '../basics/math/affine';
import { hashSeed } from '../basics/math/random';
import type { Sources } from '../basics/Sources';
import { hashedSeedOf } from '../piece/ids';
import type { PaperName } from '../piece/papers';
import { paramHolders } from '../piece/paramHolders';
import type { Piece, Shot } from '../piece/schema';
import { shotsOnSheet } from '../piece/timing';
import { type PaperTexture, paperTextureOf } from './paperTexture';
import { type PlacedBeat, placeOnSheet } from './SceneNode';
import type { Framing } from './view';

/** What holds for a shot at every moment. */
export interface ShotPlan {
  readonly paper: PaperName;
  readonly paperTexture?: PaperTexture;
  /** Picks the part of the endless sheet that lies under the frame. */
  readonly sheetSeed: number;
  /** The beats that it plays, and those that it keeps from before, bottom first. */
  readonly beats: readonly PlacedBeat[];
  /** Whether any of them lays colours of its own. */
  readonly needsColour: boolean;
  /** The files that they still wait for. */
  readonly pending: readonly Promise<void>[];
}

const MAX_WET_BENEATH = 4;
const MAX_PLANS = 64;
const plans = new WeakMap<Piece, Map<string, { sources?: Sources; plan: ShotPlan }>>();

/** Every beat on a shot's sheet, muted ones too, bottom first and leaving aside how they meet. */
export function beatsOnSheet(piece: Piece, index: number, framing: Framing): PlacedBeat[] {
  const onSheet = shotsOnSheet(piece, index);
  let offset = -onSheet.slice(0, -1).reduce((sum, shot) => sum + shot.duration, 0);
  return onSheet.flatMap((shot) => {
    const beats = shot.beats.map((beat) => placeOnSheet(piece, shot, beat, framing, offset));
    offset += shot.duration;
    return beats;
  });
}

function wetBeneath({ plan, start }: PlacedBeat, all: readonly PlacedBeat[]): PlacedBeat[] {
  if (!plan.gesture.bleeds) return [];
  const wet = all.filter(
    (other) =>
      other.start < start &&
      other.start + other.plan.life.restsAt > start &&
      other.plan.gesture.bleeds &&
      overlaps(other.plan.bounds, plan.bounds),
  );
  return wet.sort((a, b) => a.start - b.start).slice(-MAX_WET_BENEATH);
}

/** The camera may follow a muted beat. */
function pendingIn({ camera }: Shot, beats: readonly PlacedBeat[]): Promise<void>[] {
  const followed = paramHolders(camera).map(({ params }) => params.follow);
  return beats.flatMap(({ isLeftOut, plan }) => (isLeftOut && !followed.includes(plan.beat.id) ? [] : plan.pending));
}

function makePlan(piece: Piece, index: number, framing: Framing): ShotPlan {
  const shot = piece.shots[index];
  const [first] = shotsOnSheet(piece, index);
  const onSheet = beatsOnSheet(piece, index, framing);
  const played = onSheet.filter(({ isLeftOut }) => !isLeftOut);
  return {
    paper: shot.paper ?? piece.paper,
    paperTexture: paperTextureOf(piece, shot, framing),
    sheetSeed: hashedSeedOf(shot) ?? hashSeed(piece.seed, first.seedId ?? first.id),
    beats: played.map((placed) => ({ ...placed, wetBeneath: wetBeneath(placed, played) })),
    needsColour: played.some(({ plan }) => plan.covers),
    pending: pendingIn(shot, onSheet),
  };
}

export function shotPlan(piece: Piece, index: number, framing: Framing): ShotPlan {
  const { width, height, layout, sources } = framing;
  const known = plans.get(piece) ?? new Map<string, { sources?: Sources; plan: ShotPlan }>();
  const key = `${index} ${width / height} ${layout}`;
  const found = known.get(key);
  if (found && found.sources === sources && !found.plan.pending.length) return found.plan;
  const plan = makePlan(piece, index, framing);
  if (known.size >= MAX_PLANS) known.clear();
  plans.set(piece, known.set(key, { sources, plan }));
  return plan;
}

/** Resolves once every shot can be evaluated with what its files hold. */
export async function gatherPiece(piece: Piece, framing: Framing): Promise<void> {
  const placedIn = (shot: Shot): PlacedBeat[] => shot.beats.map((beat) => placeOnSheet(piece, shot, beat, framing));
  await Promise.all(piece.shots.flatMap((shot) => pendingIn(shot, placedIn(shot))));
}
