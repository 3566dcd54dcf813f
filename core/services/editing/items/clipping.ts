import { z } from 'zod';
import { Sources } from '../../../basics/Sources';
import { tidy } from '../../../piece/edits/change';
import { retimed } from '../../../piece/edits/retimed';
import { familyFault } from '../../../piece/familyFault';
import { LIMITS } from '../../../piece/limits';
import { CURRENT_VERSION } from '../../../piece/migrate';
import { pigmentsSchema } from '../../../piece/paletteSchema';
import { pigmentsUsedBy } from '../../../piece/pigmentUses';
import { type Reading, refusal } from '../../../piece/problems';
import { readChannels } from '../../../piece/readChannels';
import { readJson } from '../../../piece/readJson';
import { createPiece } from '../../../piece/readPiece';
import { resourcesUsedBy } from '../../../piece/resources';
import { beatSchema, type Piece, resourcesSchema, shotSchema } from '../../../piece/schema';
import { cueSchema, type FreeCue, markerSchema, trackSchema } from '../../../piece/soundSchema';
import { SOUND_LIMITS } from '../../../piece/soundSettings';
import { validate } from '../../../piece/validate';
import { findCue } from '../../../scene/pieceCues';
import { detached } from '../folding/detached';
import { layoutFramings } from '../folding/layoutFramings';
import { freeCueFields } from '../sound/cueEdits';
import { findItems, type ItemOfKind, itemsOfKind, outermost, spanOf } from './pieceItems';

const TAG = 'moyunClipping';

const clippingSchema = z.object({
  [TAG]: z.literal(CURRENT_VERSION),
  shots: z.array(shotSchema).max(LIMITS.beats).default([]),
  beats: z.array(beatSchema).max(LIMITS.beats).default([]),
  cues: z.array(cueSchema).max(SOUND_LIMITS.cues).default([]),
  tracks: z.array(trackSchema).max(SOUND_LIMITS.tracks).default([]),
  markers: z.array(markerSchema).max(SOUND_LIMITS.markers).default([]),
  resources: resourcesSchema.default({}),
  pigments: pigmentsSchema.optional(),
  /** Those that the items were laid out in: the main frame, and then each layout. */
  frames: z
    .array(z.object({ width: z.number().positive(), height: z.number().positive(), layout: z.string().optional() }))
    .default([]),
  /** The bytes of the files that the items name, so that they can go into another piece. */
  files: z.array(z.object({ source: z.string(), base64: z.base64() })).default([]),
  /** Those that did not fit, so that no other file of the same name is taken for one of them. */
  largeFiles: z.array(z.object({ source: z.string(), sha256: z.hex() })).optional(),
});

/** Items out of any piece, as the clipboard holds them. Times count from the first of them. */
export type Clipping = Readonly<z.output<typeof clippingSchema>>;

/** A beat's cue, copied without its beat, becomes a free one. */
function asFreeCue(piece: Piece, { id, ownerId, start }: ItemOfKind<'cue'>, sources?: Sources): FreeCue {
  if (ownerId === undefined) return piece.cues.find((free) => free.id === id)!;
  const cue = findCue(piece, id, sources)!;
  return { ...freeCueFields({ ...cue, start }), id: cue.voice, name: undefined } as FreeCue;
}

/**
 * A beat brings all that it holds, and its matte, which may start before 0. It leaves its group and keeps its place,
 * unless the copy is for the same piece and `staysInGroups`.
 */
export function copyItems(piece: Piece, ids: Iterable<string>, sources?: Sources, staysInGroups = false): Clipping {
  const items = outermost(piece, findItems(piece, ids));
  const shots = itemsOfKind(items, 'shot').sort((a, b) => a.index - b.index);
  const origin = spanOf(items).from;
  const since = (start: number): number => tidy(start - origin, 0, LIMITS.seconds);
  // Shots are pasted side by side, and beats in the order in which they lie on one another.
  const chosen = itemsOfKind(items, 'beat');
  const beats = [...new Set(chosen.map(({ within }) => within))]
    .sort((a, b) => a.index - b.index)
    .flatMap((within) => {
      const own = chosen.filter((item) => item.within === within).map(({ beat }) => beat);
      const taken = detached(piece, within.shot, own, staysInGroups);
      return taken.map((beat) => retimed(beat, origin, within.start));
    });
  const loose = { ...piece.shots[0], texture: undefined, beats };
  const sheets = [...shots.map(({ shot }) => shot), loose];
  return {
    [TAG]: CURRENT_VERSION,
    shots: shots.map(({ shot }) => shot),
    beats,
    cues: itemsOfKind(items, 'cue').map((item) => ({ ...asFreeCue(piece, item, sources), start: since(item.start) })),
    tracks: itemsOfKind(items, 'track').map(({ track, start }) => ({ ...track, start: since(start) })),
    markers: itemsOfKind(items, 'marker').map(({ marker, start }) => ({ ...marker, time: since(start) })),
    resources: resourcesUsedBy(piece, sheets),
    pigments: pigmentsUsedBy(piece.palette, sheets),
    frames: layoutFramings(piece),
    files: [],
  };
}

/** Loose beats go on a sheet of their own, which comes last, so that whatever reads or edits a piece can serve. */
export function asPiece({ shots, beats, cues, tracks, markers, resources }: Clipping): Piece {
  const blank = createPiece();
  return { ...blank, resources, cues, tracks, markers, shots: [...shots, { ...blank.shots[0], beats }] };
}

export function withItemsOf(clipping: Clipping, { shots, cues, tracks, markers, resources = {} }: Piece): Clipping {
  const items = { cues, tracks, markers, shots: shots.slice(0, -1), beats: shots[shots.length - 1].beats };
  return { ...clipping, ...items, resources };
}

function interpretClipping(document: unknown): Reading<Clipping> {
  const checked = validate(clippingSchema, document);
  if (!checked.ok) return checked;
  const sheets = asPiece(checked.value);
  const [fault] = sheets.shots.flatMap((shot) => familyFault(shot) ?? []);
  if (fault) return refusal(fault.message);
  const reading = readChannels(sheets, []);
  return reading.ok ? { ...checked, value: withItemsOf(checked.value, reading.value) } : reading;
}

/** Undefined for text that does not claim to be a clipping. */
export function readClipping(text: string): Reading<Clipping> | undefined {
  return text.includes(`"${TAG}"`) ? readJson(text, interpretClipping) : undefined;
}
