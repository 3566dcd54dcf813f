import { pigmentNamed } from '../basics/colour/pigments';
import { hashSeed } from '../basics/math/random';
import type { Sources } from '../basics/Sources';
import { isGroup } from '../piece/family';
import { hashedSeedOf } from '../piece/ids';
import type { PaperName } from '../piece/papers';
import { paramHolders } from '../piece/paramHolders';
import type { Piece, Shot } from '../piece/schema';
import { shotsOnSheet, transitionReach } from '../piece/timing';
import { type PaperTexture, paperTextureOf } from './paperTexture';
import { lineOf, type PlacedBeat, placeShot } from './placeShot';
import { copyPools, joinPools } from './pools';
import type { Framing } from './view';

/** What holds for a shot at every moment. */
export interface ShotPlan {
  readonly paper: PaperName;
  readonly paperTexture?: PaperTexture;
  /** Picks the part of the endless sheet that lies under the frame. */
  readonly sheetSeed: number;
  /** The marks that it plays, and those that it keeps from before, bottom first. Mattes are among them. */
  readonly beats: readonly PlacedBeat[];
  /** Whether any of them lays colours of its own. */
  readonly needsColour: boolean;
  /** Whether any of them takes one of the palette's named pigments. */
  readonly needsTint: boolean;
  /** The files that they still wait for. */
  readonly pending: readonly Promise<void>[];
}

const MAX_PLANS = 64;
/** Rounding a small picture to whole pixels changes its shape by less than this share. */
const ROUNDING_SKEW = 0.02;
const plans = new WeakMap<Piece, Map<string, { sources?: Sources; plan: ShotPlan }>>();

/** When the first shot on a shot's sheet began, in seconds from the start of that shot. */
function sheetStartOf(piece: Piece, index: number): number {
  return -shotsOnSheet(piece, index)
    .slice(0, -1)
    .reduce((sum, shot) => sum + shot.duration, 0);
}

/** Every beat on a shot's sheet, groups and muted ones too, bottom first and leaving aside how they meet. */
export function beatsOnSheet(piece: Piece, index: number, framing: Framing): PlacedBeat[] {
  let offset = sheetStartOf(piece, index);
  return shotsOnSheet(piece, index).flatMap((shot) => {
    const beats = placeShot(piece, shot, framing, offset);
    offset += shot.duration;
    return beats;
  });
}

/** The camera may follow a muted beat. */
function pendingIn({ camera }: Shot, beats: readonly PlacedBeat[]): Promise<void>[] {
  const followed = paramHolders(camera).map(({ params }) => params.follow);
  const isFollowed = (placed: PlacedBeat): boolean =>
    lineOf(placed).some(({ plan }) => followed.includes(plan.beat.id));
  return beats.flatMap((placed) => (placed.isLeftOut && !isFollowed(placed) ? [] : placed.plan.pending));
}

/**
 * The plan whose wet sheets a shot shares, if they are not its own. So a draft or a small export neither waits for
 * others nor mixes differently, and nothing jumps at a cut that keeps its marks.
 */
function modelOf(piece: Piece, index: number, framing: Framing): ShotPlan | undefined {
  let last = index;
  while (piece.shots[last + 1]?.keepMarks) last++;
  const { width, height } = piece.layouts?.[framing.layout ?? ''] ?? piece;
  const skew = Math.abs(framing.width / framing.height - width / height) / (width / height);
  const isRounded = skew > 0 && skew < ROUNDING_SKEW;
  return isRounded || last > index
    ? shotPlan(piece, last, isRounded ? { ...framing, width, height } : framing)
    : undefined;
}

function makePlan(piece: Piece, index: number, framing: Framing): ShotPlan {
  const shot = piece.shots[index];
  const [first] = shotsOnSheet(piece, index);
  const onSheet = beatsOnSheet(piece, index, framing);
  const played = onSheet.filter(({ isLeftOut, plan }) => !isLeftOut && !isGroup(plan.beat));
  const model = modelOf(piece, index, framing);
  const span = [sheetStartOf(piece, index), shot.duration + transitionReach(piece, index + 1)] as const;
  if (model) copyPools(played, model.beats);
  else joinPools(played, span, piece.palette);
  return {
    paper: shot.paper ?? piece.paper,
    paperTexture: paperTextureOf(piece, shot, framing),
    sheetSeed: hashedSeedOf(shot) ?? hashSeed(piece.seed, first.seedId ?? first.id),
    beats: played,
    needsColour: played.some(({ plan }) => plan.covers),
    // The shot of an excerpt says so itself, as the marks that made it so may be left out.
    needsTint:
      Reflect.get(shot, 'needsTint') === true ||
      played.some(({ plan }) => plan.pigments.some((name) => pigmentNamed(piece.palette, name))),
    pending: [...pendingIn(shot, onSheet), ...(played.some(({ wet }) => wet) ? (model?.pending ?? []) : [])],
  };
}

export function shotPlan(piece: Piece, index: number, framing: Framing): ShotPlan {
  const { width, height, layout, sources } = framing;
  const known = plans.get(piece) ?? plans.set(piece, new Map()).get(piece)!;
  const key = `${index} ${width / height} ${layout}`;
  const found = known.get(key);
  if (found && found.sources === sources && !found.plan.pending.length) return found.plan;
  const plan = makePlan(piece, index, framing);
  if (known.size >= MAX_PLANS) known.clear();
  known.set(key, { sources, plan });
  return plan;
}

/** Resolves once every shot can be evaluated with what its files hold. */
export async function gatherPiece(piece: Piece, framing: Framing): Promise<void> {
  await Promise.all(piece.shots.flatMap((shot) => pendingIn(shot, placeShot(piece, shot, framing))));
}
