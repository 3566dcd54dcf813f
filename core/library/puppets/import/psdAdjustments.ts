import type {
  AdjustmentLayer,
  CurvesAdjustmentChannel,
  HueSaturationAdjustment,
  LevelsAdjustmentChannel,
} from 'ag-psd';
import { eachChannel, type Rgb, toEncoded, toLinear } from '../../../basics/colour/srgb';
import { clamp, mix, TAU } from '../../../basics/math/scalar';
import { lumaOf, withLuma } from './blendModes';
import { gradientOf, rgbOf } from './psdColours';

/** Channels are encoded, from 0 to 1. The result may pass either end. */
export type Adjust = (colour: Rgb) => Rgb;
type Tone = (level: number) => number;

const HUE_RANGES = ['reds', 'yellows', 'greens', 'cyans', 'blues', 'magentas'] as const;
const GREY_MIX = [40, 60, 40, 60, 20, 80];

const eachLevel =
  (tone: Tone): Adjust =>
  (colour) =>
    eachChannel((i) => tone(colour[i]));
const grey = (level: number): Rgb => [level, level, level];

/** The first tone is for all three channels, and comes after each one's own. */
function withTones([all, ...own]: readonly (Tone | undefined)[]): Adjust {
  const through = (tone: Tone | undefined, level: number): number => clamp(tone?.(level) ?? level);
  return (colour) => eachChannel((i) => through(all, through(own[i], colour[i])));
}

function levelsTone({
  shadowInput,
  highlightInput,
  midtoneInput,
  shadowOutput,
  highlightOutput,
}: LevelsAdjustmentChannel): Tone {
  return (level) => {
    const share = clamp((255 * level - shadowInput) / (highlightInput - shadowInput || 1));
    return mix(shadowOutput, highlightOutput, share ** (1 / midtoneInput)) / 255;
  };
}

/** A natural cubic spline, level beyond its ends. */
function curveTone(points: CurvesAdjustmentChannel): Tone | undefined {
  if (points.length < 2) return undefined;
  const [xs, ys] = [points.map(({ input }) => input / 255), points.map(({ output }) => output / 255)];
  const slope = (i: number): number => (ys[i + 1] - ys[i]) / (xs[i + 1] - xs[i]);
  const bends = xs.map(() => 0);
  // Each round at least halves the error.
  for (let round = 0; round < 24; round++) {
    for (let i = 1; i < xs.length - 1; i++) {
      const pull = (xs[i] - xs[i - 1]) * bends[i - 1] + (xs[i + 1] - xs[i]) * bends[i + 1];
      bends[i] = (6 * (slope(i) - slope(i - 1)) - pull) / (2 * (xs[i + 1] - xs[i - 1]));
    }
  }
  return (level) => {
    const i = xs.findIndex((x) => x > level);
    if (i < 1) return ys.at(i)!;
    const span = xs[i] - xs[i - 1];
    const t = (level - xs[i - 1]) / span;
    return mix(ys[i - 1], ys[i], t) - (span * span * t * (1 - t) * ((2 - t) * bends[i - 1] + (1 + t) * bends[i])) / 6;
  };
}

/** In sixths of a turn from red. */
function hueOf(colour: Rgb): number {
  const [most, least] = [Math.max(...colour), Math.min(...colour)];
  const first = colour.indexOf(most);
  return (2 * first + (colour[(first + 1) % 3] - colour[(first + 2) % 3]) / (most - least || 1) + 6) % 6;
}

function withHue(hue: number, middle: number, chroma: number): Rgb {
  const away = (i: number): number => Math.abs(((hue - 2 * i + 27) % 6) - 3);
  return eachChannel((i) => middle + chroma * (clamp(2 - away(i)) - 0.5));
}

function hueAndSaturation(settings: HueSaturationAdjustment): Adjust {
  const { colorize, colorization, master } = settings;
  const lit = (level: number, lightness: number): number =>
    mix(level, Number(lightness > 0), Math.abs(lightness) / 100);
  const roomAt = (middle: number): number => 1 - Math.abs(2 * middle - 1);
  return (colour) => {
    const [most, least, hue] = [Math.max(...colour), Math.min(...colour), hueOf(colour)];
    const middle = (most + least) / 2;
    if (colorize && colorization) {
      const level = lit(middle, colorization.lightness);
      return withHue(colorization.hue / 60, level, (roomAt(level) * colorization.saturation) / 100);
    }
    const change = { hue: 0, saturation: 0, lightness: 0, ...master };
    for (const range of HUE_RANGES.flatMap((name) => (most > least && settings[name]) || [])) {
      const [at, full, fade, end] = [60 * hue, range.b, range.c, range.d].map((angle) => (angle - range.a + 720) % 360);
      const weight = clamp(Math.min(at / (full || 1), (end - at) / (end - fade || 1)));
      for (const name of ['hue', 'saturation', 'lightness'] as const) change[name] += weight * range[name];
    }
    const more = clamp(change.saturation / 100, -1, 0.999);
    const chroma = Math.min(roomAt(middle), (most - least) * (more > 0 ? 1 / (1 - more) : 1 + more));
    const turned = withHue(hue + change.hue / 60, middle, chroma);
    return eachChannel((i) => lit(turned[i], change.lightness));
  };
}

/**
 * What an adjustment layer does to a colour. Undefined for a kind that is not drawn. Adobe publishes no
 * arithmetic, so brightness, contrast and colour balance are curves of the right character and no more.
 */
export function adjustmentOf(settings: AdjustmentLayer): Adjust | undefined {
  switch (settings.type) {
    case 'invert':
      return eachLevel((level) => 1 - level);
    case 'levels':
      return withTones(settings.channels?.map(levelsTone) ?? []);
    case 'curves':
      return withTones(
        settings.values?.map((table) => (level) => (table.length ? table[Math.round(255 * level)] / 255 : level)) ??
          settings.channels?.map(curveTone) ??
          [],
      );
    case 'exposure': {
      const { exposure = 0, offset = 0, gamma = 1 } = settings;
      return eachLevel((level) => toEncoded(clamp(toLinear(level) * 2 ** exposure + offset) ** (1 / gamma)));
    }
    case 'brightness/contrast': {
      const { brightness = 0, contrast = 0, useLegacy } = settings;
      const slope = contrast > 0 ? 100 / (100.1 - contrast) : 1 + contrast / 100;
      if (useLegacy) return eachLevel((level) => 0.5 + slope * (level + brightness / 255 - 0.5));
      return eachLevel((level) => {
        const lit = 1 - (1 - level) ** (2 ** (brightness / 110));
        return lit - 0.00075 * contrast * Math.sin(TAU * lit);
      });
    }
    case 'color balance': {
      const [shadows, midtones, highlights] = [settings.shadows, settings.midtones, settings.highlights].map((shift) =>
        shift ? [shift.cyanRed, shift.magentaGreen, shift.yellowBlue] : [0, 0, 0],
      );
      const balanced = withTones([
        undefined,
        ...midtones.map((shift, i) =>
          levelsTone({
            shadowInput: Math.max(0, -shadows[i]),
            highlightInput: 255 - Math.max(0, highlights[i]),
            midtoneInput: 2 ** ((shift + (shadows[i] + highlights[i]) / 2) / 100),
            shadowOutput: 0,
            highlightOutput: 255,
          }),
        ),
      ]);
      return settings.preserveLuminosity ? (colour) => withLuma(balanced(colour), lumaOf(colour)) : balanced;
    }
    case 'hue/saturation':
      return hueAndSaturation(settings);
    case 'black & white': {
      const tint = settings.useTint ? rgbOf(settings.tintColor) : grey(0);
      const weights = HUE_RANGES.map((name, i) => (settings[name] ?? GREY_MIX[i]) / 100);
      return (
        tint &&
        ((colour) => {
          const [least, hue] = [Math.min(...colour), hueOf(colour)];
          const weight = mix(weights[Math.floor(hue)], weights[Math.ceil(hue) % 6], hue % 1);
          return withLuma(tint, clamp(least + weight * (Math.max(...colour) - least)));
        })
      );
    }
    case 'channel mixer': {
      const { monochrome, gray, red, green, blue } = settings;
      return (colour) =>
        eachChannel((i) => {
          const row = monochrome ? gray : [red, green, blue][i];
          return row
            ? (row.red * colour[0] + row.green * colour[1] + row.blue * colour[2] + row.constant) / 100
            : colour[i];
        });
    }
    case 'posterize': {
      const { levels = 4 } = settings;
      return eachLevel((level) => Math.floor(level * levels) / (levels - 1));
    }
    case 'threshold':
      return (colour) => grey(Number(Math.round(255 * lumaOf(colour)) >= (settings.level ?? 128)));
    case 'gradient map': {
      const gradient =
        settings.gradientType === 'solid' ? gradientOf(settings.colorStops, settings.reverse) : undefined;
      return gradient && ((colour) => gradient(lumaOf(colour)));
    }
    default:
      return undefined;
  }
}
