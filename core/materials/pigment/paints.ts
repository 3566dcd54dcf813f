import { completePalette, isInkPale, type Palette } from '../../basics/colour/palette';
import { pigmentNamed } from '../../basics/colour/pigments';
import { eachChannel, hexToEncoded, type Rgb } from '../../basics/colour/srgb';
import { mix } from '../../basics/math/scalar';
import { DENSITY } from './inkRamp';

/** A pigment as a shader takes it. `emit.glsl` says what becomes of each part. */
export interface Paint {
  /** What a unit of a mark's density adds, as ink and as a load of colour. */
  readonly amounts: readonly [ink: number, colour: number];
  /** How far a full load takes the paper, in bands. These add, so any number of pigments cost what one does. */
  readonly tint: Rgb;
  readonly traits: readonly [granulates: number, isOpaque: number, isAccent: number];
}

/** A colour is at its fullest where ink would be a little short of black. */
const COLOUR_PER_INK = DENSITY.accentFull / 1.2;
/** Real blues reflect some green, which is why they make green with yellow. `tint.glsl` undoes this. */
const BLUE_IN_GREEN = 0.3;
/** With this added, the logarithm of an sRGB value is in proportion to that of its light. */
const SRGB_OFFSET = 0.055;

const NO_TINT = { tint: [0, 0, 0], traits: [0, 0, 0] } as const;
export const INK: Paint = { ...NO_TINT, amounts: [1, 0] };
export const NO_PAINT: Paint = { ...NO_TINT, amounts: [0, 0] };

/** Pigments absorb, so their logarithms add. On dark paper they lie on top instead, and mix evenly to the eye. */
export function bandsOf(palette: Palette, colour: string): Rgb {
  const [red, green, blue] = hexToEncoded(colour);
  const bands = [red, mix(green, blue, BLUE_IN_GREEN), blue];
  return eachChannel((c) => (isInkPale(palette) ? bands[c] : Math.log(bands[c] + SRGB_OFFSET)));
}

function tintOf(palette: Palette, colour: string): Rgb {
  const [bands, paper] = [bandsOf(palette, colour), bandsOf(palette, palette.paper)];
  return eachChannel((c) => bands[c] - paper[c]);
}

/** What half a load of the accent needs besides, to show as the palette's haze. */
export function hazeBend(palette: Palette): Rgb {
  const [haze, full] = [completePalette(palette).accentHaze, palette.accent].map((colour) => tintOf(palette, colour));
  return eachChannel((c) => haze[c] - DENSITY.accentHaze * full[c]);
}

/** A name that the palette lacks paints in ink, as a picture with no colours of its own does. */
export function paintOf(palette: Palette, name: string): Paint {
  if (name === 'water') return NO_PAINT;
  const isAccent = name === 'accent';
  const pigment = isAccent ? { colour: palette.accent } : pigmentNamed(palette, name);
  if (!pigment) return INK;
  const traits = [Number(!!pigment.granulating), Number(!!pigment.opaque), Number(isAccent)] as const;
  return { amounts: [0, COLOUR_PER_INK], tint: tintOf(palette, pigment.colour), traits };
}
