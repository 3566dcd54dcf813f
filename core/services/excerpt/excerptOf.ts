import { gestureOf } from '../../library/gestures/registry';
import { textureSchema } from '../../library/textures/settings';
import { isGroup } from '../../piece/family';
import { createPiece } from '../../piece/readPiece';
import { resourceNamed } from '../../piece/resources';
import { type Beat, beatSchema, type Piece, pieceSchema, type Shot, shotSchema } from '../../piece/schema';
import { CAMERA_PARAMS } from '../../piece/settings';
import { type Track, trackSchema } from '../../piece/soundSchema';
import { placeShots, shotsOnSheet } from '../../piece/timing';
import { withoutUnknownKeys } from '../../piece/withoutUnknownKeys';
import { originalsOf } from '../../scene/placeShot';
import { shotPlan } from '../../scene/shotPlan';
import type { Framing } from '../../scene/view';
import { contentsOf, followedIn } from '../preflight/usedBeats';
import { Aliases, type EveryField } from './Aliases';
import { BeatParer } from './BeatParer';
import type { Extent } from './extentOf';
import { keptBeats } from './keptBeats';
import { LAYOUT, pareKeyed } from './pareKeyed';

/** A piece that gives the same frames as another over an extent, and says nothing else. It is for drawing, not saving. */
export interface Excerpt {
  readonly piece: Piece;
  /** How to look at it. */
  readonly framing: Framing;
  /** The original's file for each name in it. */
  readonly files: ReadonlyMap<string, string>;
}

const isWithin = (index: number, [first, last]: Extent['shots']): boolean => index >= first && index <= last;
const blankShot = (duration: number): Shot => ({ ...withoutUnknownKeys(shotSchema, { duration: 1 }), duration });

/** The lowest mark decides which grid a sheet is drawn on, even when it does not show. This has its say, and is gone. */
function standInFor({ gesture }: Beat): Beat {
  const beat = withoutUnknownKeys(beatSchema, { gesture, exit: 'dissolve' });
  return { ...beat, start: Number.MIN_SAFE_INTEGER };
}

function pareBeats(piece: Piece, index: number, framing: Framing, extent: Extent, parer: BeatParer): Beat[] {
  const shot = piece.shots[index];
  const [shown, groups] = [new Set(extent.beats), new Set(extent.measured)];
  const followed = isWithin(index, extent.shots) ? followedIn(shot, framing.layout) : undefined;
  const boxed = shot.beats.filter((beat) => beat === followed || groups.has(beat.id));
  const measured = new Set(boxed.flatMap((beat) => contentsOf(shot, beat)));
  const wanted = shot.beats.filter((beat) => shown.has(beat.id) || measured.has(beat) || beat === followed);
  const placed = originalsOf(piece, shot, framing);
  const kept = keptBeats(shot, wanted, placed, framing.layout);
  const pare = (beat: Beat): Beat =>
    shown.has(beat.id) || isGroup(beat)
      ? parer.shown(beat)
      : parer.blank(placed.get(beat.id)!, {
          isMeasured: measured.has(beat),
          isFollowed: beat === followed,
          corners: extent.parked?.get(beat.id),
        });
  // The last shot that shows this sheet has all of its marks.
  let top = index;
  while (top < extent.shots[1] && piece.shots[top + 1].keepMarks) top++;
  const marks = top < extent.shots[0] ? [] : shotPlan(piece, top, framing).beats.map(({ plan }) => plan.beat);
  const needsStandIn =
    marks.length > 0 &&
    index <= extent.shots[1] &&
    !kept.has(marks[0]) &&
    marks.some((beat) => gestureOf(beat).movesWithCamera);
  return shot.beats.flatMap((beat) => [
    ...(needsStandIn && beat.id === marks[0].id ? [standInFor(beat)] : []),
    ...(kept.has(beat) ? [pare(beat)] : []),
  ]);
}

function pareShots(piece: Piece, framing: Framing, extent: Extent, parer: BeatParer): Shot[] {
  const { shots: shown, touched } = extent;
  // Two shots on one texture fade more briefly, so a neighbour says whether it has the same, though not which.
  const grounds = new Aliases('ground');
  const textureFor = (name: string): string =>
    piece.shots.some(({ texture }, index) => isWithin(index, shown) && texture?.name === name)
      ? parer.textures.of(name)
      : grounds.of(name);

  function pare(whole: Shot, index: number): Shot {
    const { duration, paper, wet, keepMarks, texture, transition } = withoutUnknownKeys(shotSchema, {
      ...whole,
      beats: [],
    });
    const blank = blankShot(duration);
    if (index > touched[1]) return blank;
    const shot: EveryField<Shot> = {
      ...{ id: '', seedId: undefined, name: undefined, notes: undefined, duration, paper, wet, keepMarks },
      texture: texture && isWithin(index, touched) ? { ...texture, name: textureFor(texture.name) } : undefined,
      transition: index > touched[0] ? transition : blank.transition,
      camera: isWithin(index, shown)
        ? pareKeyed(CAMERA_PARAMS, whole.camera, framing.layout, parer.wording)
        : blank.camera,
      beats: pareBeats(piece, index, framing, extent, parer),
    };
    const { sheetSeed, needsTint } = shotPlan(piece, index, framing);
    return Object.assign(shot, { hashedSeed: sheetSeed, needsTint });
  }

  const first = Math.min(touched[0], shown[0] + 1 - shotsOnSheet(piece, shown[0]).length);
  const kept = placeShots(piece).slice(first, extent.showsEnding ? undefined : touched[1] + 1);
  return [...(first ? [blankShot(kept[0].start)] : []), ...kept.map(({ shot, index }) => pare(shot, index))];
}

/** The tracks that beats follow, with only what places them in time. */
function pareTracks({ tracks }: Piece, parer: BeatParer): Track[] {
  return parer.tracks.entries.flatMap(([id, alias]) => {
    const track = tracks.find((each) => each.id === id);
    if (!track) return [];
    const { source, start, trim, duration } = track;
    return withoutUnknownKeys(trackSchema, { id: alias, source: parer.files.of(source), start, trim, duration });
  });
}

/** Even the pigments that do not show are kept, since the darkest and the lightest of them bound the picture. */
function parePalette(piece: Piece, parer: BeatParer): Piece['palette'] {
  const { pigments, ...colours } = withoutUnknownKeys(pieceSchema.shape.palette, piece.palette);
  const aliased = Object.entries(pigments ?? {}).map(([name, pigment]) => [parer.pigments.of(name), pigment]);
  return { ...colours, pigments: pigments && Object.fromEntries(aliased) };
}

/** Each field is copied by name, so nothing that the format gains can get in unnoticed. The sound is left out. */
export function excerptOf(piece: Piece, framing: Framing, extent: Extent): Excerpt {
  const parer = new BeatParer(piece, framing);
  const shots = pareShots(piece, framing, extent, parer);
  const textures = parer.textures.entries.flatMap(([name, alias]) => {
    const texture = resourceNamed(piece, 'textures', name);
    return texture ? [[alias, withoutUnknownKeys(textureSchema, texture)] as const] : [];
  });
  const puppets = parer.puppets.entries.map(([rig, alias]) => [alias, rig] as const);
  const { version, title, width, height, fps, seed, paper } = piece;
  const { cues, markers, mix, ending } = createPiece();
  const tracks = pareTracks(piece, parer);
  const excerpt: EveryField<Piece> = {
    ...{ version, title, width, height, fps, seed, paper, shots, cues, tracks, markers, mix },
    palette: parePalette(piece, parer),
    ending: extent.showsEnding ? withoutUnknownKeys(pieceSchema.shape.ending, piece.ending) : ending,
    resources: { textures: Object.fromEntries(textures), puppets: Object.fromEntries(puppets) },
    ...{ $schema: undefined, brief: undefined, thesis: undefined, layouts: undefined, deliveries: undefined },
    ...{ reference: undefined, dismissedRemarks: undefined, houseStyle: undefined, tempoGrid: undefined },
  };
  return {
    piece: excerpt,
    framing: { width: framing.width, height: framing.height, layout: LAYOUT },
    files: new Map(parer.files.entries.map(([file, alias]) => [alias, file])),
  };
}
