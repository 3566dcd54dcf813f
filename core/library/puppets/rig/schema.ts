// Rig space is the drawing's own pixels, y down. Everything here is on the rest pose.
import { z } from 'zod';
import { nameField, numberField, openObject, wholeField } from '../../../basics/params/fields';
import { rigProblems } from './rigProblems';

export const RIG_LIMITS = {
  parts: 300,
  states: 32,
  bones: 200,
  brushes: 64,
  dabs: 4000,
  tails: 32,
  tailPoints: 256,
  tailJoints: 12,
  pixels: 30_000,
  minScale: 0.02,
  scale: 50,
  minScreenPixels: 16,
  minDetail: 0.25,
  detail: 4,
} as const;

/** A dot parts an id from the name of a channel, so it cannot stand in one. */
const id = z
  .string({ error: 'an id of letters, digits, "-" and "_"' })
  .max(100)
  .regex(/^[\p{L}\p{N}_-]+$/u);
const coordinate = numberField(-RIG_LIMITS.pixels, RIG_LIMITS.pixels, 'pixels');
const length = numberField(0.1, RIG_LIMITS.pixels, 'pixels');
const point = z.tuple([coordinate, coordinate]).readonly();
const share = numberField(0, 1);
const detail = numberField(RIG_LIMITS.minDetail, RIG_LIMITS.detail).default(1);
const named = { id: id.describe('Unique in the puppet.'), name: nameField.default('') };
const partIds = z.array(id).max(RIG_LIMITS.parts).default([]);

const stateSchema = openObject({
  id: id.describe('Unique in the part.'),
  name: nameField.default(''),
  source: z.string().min(1).max(2000).describe('A picture with transparency.'),
  x: coordinate.default(0).describe("Its left edge, from the part's position."),
  y: coordinate.default(0).describe("Its top edge, from the part's position."),
  canvas: openObject({ x: coordinate, y: coordinate, width: length, height: length })
    .optional()
    .describe(
      'The size of the canvas that it was drawn on, and its corner there. A redrawn picture is placed by this.',
    ),
});

const partSchema = openObject({
  ...named,
  x: coordinate.default(0).describe('In the drawing, not from its parent.'),
  y: coordinate.default(0),
  turn: numberField(-360, 360, 'degrees').optional().describe('Clockwise about x and y. In the drawing, as they are.'),
  scale: numberField(RIG_LIMITS.minScale, RIG_LIMITS.scale)
    .optional()
    .describe("The drawing's pixels to one of its own."),
  flipped: z.boolean().optional().describe('Its left and right change places, before it is turned.'),
  parent: id.optional().describe('The part that it hides with, and moves with unless it has bones of its own.'),
  hidden: z.boolean().optional(),
  opacity: share.default(1),
  detail: detail.describe("Against the puppet's."),
  states: z.array(stateSchema).max(RIG_LIMITS.states).default([]).describe('A part with none is a group.'),
});

const boneSchema = openObject({
  ...named,
  from: point.describe('Its pivot.'),
  to: point,
  parent: id.optional().describe('The bone that carries it.'),
  part: id.optional().describe('The part that it moves, with those under that part.'),
  reaches: z.boolean().optional().describe('It and its parent bend so that its tip meets a keyed point.'),
});

const dabSchema = openObject({
  at: point,
  radii: z.tuple([length, length]).readonly(),
  turn: numberField(-360, 360, 'degrees').default(0),
  weight: share.default(1),
  hardness: share.default(0.5).describe('How much of the radius is flat.'),
  erases: z.boolean().optional(),
});

const brushSchema = openObject({
  ...named,
  parts: partIds.describe('The parts that it moves, with those under them. Empty means all.'),
  dabs: z.array(dabSchema).max(RIG_LIMITS.dabs).default([]).describe('In the order painted.'),
  root: openObject({ from: point, to: point })
    .optional()
    .describe('Nothing moves behind "from"; the weights are whole beyond "to".'),
});

const tailSchema = openObject({
  ...named,
  parts: partIds.describe('The parts that follow it, with those under them. Empty means all.'),
  line: z.array(point).min(2).max(RIG_LIMITS.tailPoints).describe('Its centre line, from root to tip.'),
  joints: wholeField(1, RIG_LIMITS.tailJoints).default(4).describe('How many angles along it take keys.'),
});

export const rigSchema = openObject({
  width: length.describe('Of the drawing.'),
  height: length,
  anchor: openObject({ x: coordinate, y: coordinate, size: length })
    .optional()
    .describe(
      "The point that a beat places and the length that is its size, if not the drawing's middle and longer side.",
    ),
  screenPixels: numberField(RIG_LIMITS.minScreenPixels, RIG_LIMITS.pixels, 'pixels')
    .default(720)
    .describe('The least size on screen that the meshes are fitted for. A larger beat gets finer ones.'),
  detail: detail.describe('How closely the meshes follow the drawing.'),
  parts: z.array(partSchema).max(RIG_LIMITS.parts).default([]).describe('In stacking order: later parts lie on top.'),
  bones: z.array(boneSchema).max(RIG_LIMITS.bones).default([]),
  brushes: z.array(brushSchema).max(RIG_LIMITS.brushes).default([]),
  tails: z.array(tailSchema).max(RIG_LIMITS.tails).default([]),
}).check(({ value, issues }) => {
  if (issues.length) return;
  for (const problem of rigProblems(value)) issues.push({ code: 'custom', input: value, ...problem });
});

export type PartState = Readonly<z.output<typeof stateSchema>>;
export type Part = Readonly<z.output<typeof partSchema>>;
export type Bone = Readonly<z.output<typeof boneSchema>>;
export type Dab = Readonly<z.output<typeof dabSchema>>;
export type SoftBrush = Readonly<z.output<typeof brushSchema>>;
export type Tail = Readonly<z.output<typeof tailSchema>>;
export type Rig = Readonly<z.output<typeof rigSchema>>;
