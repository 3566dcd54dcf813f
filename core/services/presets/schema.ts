import { z } from 'zod';
import { inEnglish } from '../../basics/i18n/english';
import { nameField, numberField, openObject } from '../../basics/params/fields';
import { curveSchema } from '../../basics/params/schema';
import { textureSchema } from '../../library/textures/settings';
import { Family, isGroup } from '../../piece/family';
import { LIMITS } from '../../piece/limits';
import { CURRENT_VERSION } from '../../piece/migrate';
import { paletteSchema, pigmentsSchema } from '../../piece/paletteSchema';
import { PAPER_NAMES } from '../../piece/papers';
import { missingPigments } from '../../piece/pigmentUses';
import { type Problem, type Reading, refusal } from '../../piece/problems';
import { readJson } from '../../piece/readJson';
import { interpretPiece } from '../../piece/readPiece';
import { beatSchema, type Piece, resourcesSchema } from '../../piece/schema';
import { cueSchema } from '../../piece/soundSchema';
import { validate } from '../../piece/validate';
import { MAX_PRESET_BYTES } from './limits';

const MOST_ASPECT = LIMITS.pixelsPerSide / LIMITS.minPixelsPerSide;
const heading = { version: z.literal(1), name: nameField.trim().min(1), note: nameField.default('') };

export const presetSchema = z.discriminatedUnion('kind', [
  openObject({
    ...heading,
    kind: z.literal('beat'),
    beat: beatSchema,
    texture: textureSchema.optional(),
    pigments: pigmentsSchema.optional(),
  }),
  openObject({
    ...heading,
    kind: z.literal('group'),
    /** Of the frame that it was laid out in. */
    aspect: numberField(1 / MOST_ASPECT, MOST_ASPECT).default(16 / 9),
    beats: z.array(beatSchema).min(1).max(LIMITS.beats),
    resources: resourcesSchema.optional(),
    pigments: pigmentsSchema.optional(),
  }),
  openObject({ ...heading, kind: z.literal('palette'), palette: paletteSchema }),
  openObject({ ...heading, kind: z.literal('paper'), paper: z.enum(PAPER_NAMES) }),
  openObject({ ...heading, kind: z.literal('texture'), texture: textureSchema }),
  openObject({ ...heading, kind: z.literal('curve'), curve: curveSchema }),
  openObject({ ...heading, kind: z.literal('sound'), cue: cueSchema }),
]);

export type Preset = Readonly<z.output<typeof presetSchema>>;

type WithoutHeading<Kind> = Kind extends unknown ? Omit<Kind, keyof typeof heading> : never;

/** What a preset holds, without its name and note. */
export type PresetContent = WithoutHeading<Preset>;

export type BeatPreset = Extract<PresetContent, { kind: 'beat' }>;
export type GroupPreset = Extract<PresetContent, { kind: 'group' }>;

/** A group preset as a piece of one shot, which is checked as any other is. */
export function groupSheet({ beats, resources, pigments }: GroupPreset): Reading<Piece> {
  const reading = interpretPiece({
    version: CURRENT_VERSION,
    palette: { pigments },
    resources,
    shots: [{ duration: LIMITS.seconds, beats }],
  });
  if (!reading.ok)
    return { ok: false, errors: reading.errors.map((error) => ({ ...error, path: error.path.slice(2) })) };
  const outermost = Family.of(reading.value.shots[0]).childrenOf();
  if (outermost.length === 1 && isGroup(outermost[0])) return reading;
  return refusal('expected one group that holds all the other beats', ['beats']);
}

/** A preset stands alone, so it holds every pigment that it names. */
function pigmentFaults(preset: Preset): Problem[] {
  if (preset.kind === 'beat') return [...missingPigments(preset, preset.beat, ['beat'], inEnglish)];
  if (preset.kind !== 'group') return [];
  return preset.beats.flatMap((beat, index) => [...missingPigments(preset, beat, ['beats', index], inEnglish)]);
}

/** Reads a preset file, as leniently as a piece. Never throws. */
export function readPreset(file: string | Uint8Array): Reading<Preset> {
  if (file.length > MAX_PRESET_BYTES) return refusal(`the file is over the limit of ${MAX_PRESET_BYTES / 1e6} MB`);
  return readJson(file, (document) => {
    if (!document || typeof document !== 'object' || Array.isArray(document))
      return refusal('expected a preset: an object with "version", "kind" and "name"');
    if ('shots' in document) return refusal('this is a piece, not a preset');
    const reading = validate(presetSchema, document);
    const errors = reading.ok ? pigmentFaults(reading.value) : [];
    if (errors.length) return { ok: false, errors };
    const sheet = reading.ok && reading.value.kind === 'group' && groupSheet(reading.value);
    return sheet && !sheet.ok ? sheet : reading;
  });
}

export function writePreset(preset: Preset): string {
  return `${JSON.stringify(preset, null, 2)}\n`;
}
