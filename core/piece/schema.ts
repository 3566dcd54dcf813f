import { z } from 'zod';
import {
  idField,
  lockedField,
  nameField,
  notesField,
  numberField,
  openObject,
  seedField,
  seedIdField,
  wholeField,
} from '../basics/params/fields';
import { curveSchema, keyedShape, settingsSchema } from '../basics/params/schema';
import type { ParamSpecs, Values } from '../basics/params/spec';
import { declarations, type GestureDeclaration, type ResourceKind } from './declarations';
import { deliveriesSchema } from './deliverySchema';
import { followsSchema } from './follows';
import { LIMITS } from './limits';
import { CURRENT_VERSION } from './migrate';
import { paletteSchema } from './paletteSchema';
import { PAPER_NAMES } from './papers';
import type { Resources } from './resourceTypes';
import {
  CAMERA_PARAMS,
  ENDING_SETTINGS,
  EXIT_SETTINGS,
  REFERENCE_SETTINGS,
  SHOT_TEXTURE_SETTINGS,
  TRANSITION_SETTINGS,
  WET_SETTINGS,
} from './settings';
import { beatSoundShape, pieceSoundShape } from './soundSchema';

const span = numberField(LIMITS.minSeconds, LIMITS.seconds, 'seconds');
const side = wholeField(LIMITS.minPixelsPerSide, LIMITS.pixelsPerSide, 'a whole number of pixels');
const paperSchema = z.enum(PAPER_NAMES);

/** Settings whose first may be written alone: `"exit": "dissolve"`. */
function ledSchema<Specs extends ParamSpecs>(specs: Specs): z.ZodType<Values<Specs>> {
  const [lead] = Object.keys(specs);
  return z.preprocess((value) => (typeof value === 'string' ? { [lead]: value } : value), settingsSchema(specs));
}

function kindSchema<Specs extends ParamSpecs>(specs: Specs): z.ZodType<Values<Specs>> {
  return ledSchema(specs).prefault({});
}

function tableSchema({ table, schema, limit }: ResourceKind): z.ZodType {
  return z
    .record(nameField.min(1), schema)
    .refine((entries) => Object.keys(entries).length <= limit, { error: `at most ${limit} ${table}` })
    .optional();
}

// What depends on the declarations is put together when it is first used, by which time they have been handed over.
export const resourcesSchema = z.lazy(() =>
  openObject(Object.fromEntries(declarations().resourceKinds.map((kind) => [kind.table, tableSchema(kind)]))),
) as z.ZodType<Resources>;

function beatOf(gesture: GestureDeclaration) {
  const keyed = keyedShape(gesture.params);
  return openObject({
    id: idField,
    gesture: z.literal(gesture.name),
    name: nameField.optional(),
    notes: notesField.optional(),
    muted: z.boolean().optional().describe('It is neither drawn nor heard.'),
    locked: lockedField,
    parent: z.string().optional().describe('The id of the group that holds it, in the same shot.'),
    matte: z.string().optional().describe('The id of a beat in the same shot. This one shows only where that has ink.'),
    matteInverted: z.boolean().optional().describe('It shows only where its matte has no ink.'),
    start: numberField(-LIMITS.seconds, LIMITS.seconds, 'seconds')
      .default(0)
      .describe('Seconds from the start of the shot. Below 0, it is under way as the shot opens.'),
    duration: span.default(gesture.duration),
    handSeconds: span
      .optional()
      .describe('How long it took to paint. Strokes that join its drawing keep pace with it.'),
    curve: curveSchema.default(gesture.curve).describe('Progress over the duration.'),
    seed: seedField.optional(),
    seedId: seedIdField,
    exit: kindSchema(EXIT_SETTINGS),
    params: keyed.params,
    layouts: keyed.layouts,
    keys: keyed.keys,
    layoutKeys: keyed.layoutKeys,
    follows: followsSchema.optional(),
    ...beatSoundShape,
  });
}

export const beatSchema = z.lazy(() => {
  const [first, ...others] = declarations().gestures.map(beatOf);
  return z.discriminatedUnion('gesture', [first, ...others]);
});

const { params, layouts, keys, layoutKeys } = keyedShape(CAMERA_PARAMS);

export const shotSchema = openObject({
  id: idField,
  seedId: seedIdField,
  name: nameField.optional(),
  notes: notesField.optional(),
  duration: span,
  paper: paperSchema.optional().describe("In place of the piece's paper."),
  texture: ledSchema(SHOT_TEXTURE_SETTINGS).optional().describe('The paper texture under the ink.'),
  wet: settingsSchema(WET_SETTINGS).optional().describe('How its paper carries water.'),
  keepMarks: z.boolean().default(false).describe('Starts with the marks that the shot before left.'),
  transition: kindSchema(TRANSITION_SETTINGS),
  camera: openObject({ params, layouts, keys, layoutKeys }).prefault({}),
  beats: z.array(beatSchema).default([]).describe('In stacking order: later beats lie on top.'),
});

export const pieceSchema = openObject({
  $schema: z.string().optional(),
  version: z.literal(CURRENT_VERSION),
  title: nameField.default('Untitled'),
  brief: notesField.optional().describe('What the piece is for.'),
  thesis: nameField.optional().describe('What it says, in one sentence.'),
  width: side.default(1920),
  height: side.default(1080),
  fps: numberField(1, LIMITS.fps, 'frames a second').default(30),
  seed: seedField.default(1),
  paper: paperSchema.default('raw'),
  palette: paletteSchema.prefault({}),
  layouts: z
    .record(z.string(), openObject({ width: side, height: side }))
    .optional()
    .describe('Other frames for the same timeline, by name.'),
  resources: resourcesSchema.optional().describe('What shots and beats share, by kind and then by name.'),
  deliveries: deliveriesSchema.optional(),
  ending: kindSchema(ENDING_SETTINGS),
  reference: settingsSchema(REFERENCE_SETTINGS).optional().describe('Shown on the stage alone, never exported.'),
  dismissedRemarks: z
    .array(nameField)
    .max(LIMITS.beats)
    .optional()
    .describe("The critique's remarks that were overruled."),
  houseStyle: z.boolean().optional().describe('If false, the critique makes only its technical checks.'),
  shots: z.array(shotSchema).min(1).max(LIMITS.beats),
  ...pieceSoundShape,
});

export type Beat = Readonly<z.output<typeof beatSchema>>;
export type Shot = Readonly<z.output<typeof shotSchema>>;
export type Piece = Readonly<z.output<typeof pieceSchema>>;
