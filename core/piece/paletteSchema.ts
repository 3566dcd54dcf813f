import { z } from 'zod';
import { DEFAULT_PALETTE, PALETTE_ROLES, type PaletteRole } from '../basics/colour/palette';
import { RESERVED_PIGMENTS } from '../basics/colour/pigments';
import { HEX_COLOUR, normaliseHex } from '../basics/colour/srgb';
import { openObject } from '../basics/params/fields';
import { LIMITS } from './limits';

const COLOUR_TEXT = 'a colour such as "#f1e9d8" or "#fed"';
const colourSchema = z.string({ error: COLOUR_TEXT }).regex(HEX_COLOUR).overwrite(normaliseHex);
const colourField = (role: PaletteRole): z.ZodString => colourSchema.describe(PALETTE_ROLES[role]);

export const pigmentSchema = z.union(
  [
    colourSchema,
    openObject({
      colour: colourSchema.describe('What it shows as, at full strength.'),
      opaque: z.boolean().optional().describe('It hides what lies beneath.'),
      granulating: z.boolean().optional().describe("It settles in the paper's tooth."),
    }),
  ],
  { error: `${COLOUR_TEXT}, or { "colour": "#ffffff", "opaque": true, "granulating": false }` },
);

/** What was expected in place of a name that no pigment can have. */
export function pigmentNameFault(name: string): string | undefined {
  if (RESERVED_PIGMENTS.includes(name)) return `a name other than ${RESERVED_PIGMENTS.join(', ')}, which are built in`;
  if (name in Object.prototype) return 'another name, as JavaScript keeps this one for itself';
  const fits = name.trim() && name.length <= LIMITS.pigmentNameLength;
  return fits ? undefined : `a name of 1 to ${LIMITS.pigmentNameLength} characters`;
}

/** Comes before the record, which would drop `__proto__` without a word. */
function checkNames(table: unknown, context: z.RefinementCtx): unknown {
  const names = table && typeof table === 'object' ? Object.keys(table) : [];
  const refuse = (message: string, found: unknown, path: string[] = []): void =>
    context.addIssue({ code: 'custom', message, path, params: { found } });
  if (names.length > LIMITS.pigments) refuse(`at most ${LIMITS.pigments} pigments`, names.length);
  for (const name of names) {
    const fault = pigmentNameFault(name);
    if (fault) refuse(fault, name, [name]);
  }
  return table;
}

export const pigmentsSchema = z.preprocess(checkNames, z.record(z.string(), pigmentSchema));

export const paletteSchema = openObject({
  paper: colourField('paper').default(DEFAULT_PALETTE.paper),
  paperShade: colourField('paperShade').optional(),
  paperDeep: colourField('paperDeep').optional(),
  inkPale: colourField('inkPale').optional(),
  inkMid: colourField('inkMid').optional(),
  ink: colourField('ink').default(DEFAULT_PALETTE.ink),
  accent: colourField('accent').default(DEFAULT_PALETTE.accent),
  accentHaze: colourField('accentHaze').optional(),
  pigments: pigmentsSchema.optional().describe('More colours, by name, for any beat to take as its pigment.'),
});
