import type {
  BlendMode,
  Layer,
  LayerEffectGradientOverlay,
  LayerEffectShadow,
  LayerEffectStroke,
  UnitsValue,
} from 'ag-psd';
import type { Rgb } from '../../../basics/colour/srgb';
import { boxBlur } from '../../../basics/fields/blur';
import { clamp, length, radians } from '../../../basics/math/scalar';
import { nearestCells } from '../mesh/outline/nearestCells';
import type { PlacedPixels, Placed } from './Drawing';
import { bakeBlending, clearPatch, layOver, recolour } from './psdBlending';
import { gradientOf, rgbOf } from './psdColours';
import { padded, sampled, alphaMaskOf } from './psdMasks';
import { applyStencil, coverOf, type AlphaMask } from './psdPixels';

/** Photoshop's own limit on the size of an effect, in pixels. */
const MAX_SIZE = 250;
const USUAL_LIGHT = 120;

/** One effect, as paint that is laid under a layer or into it. */
interface Coat {
  readonly isUnder: boolean;
  readonly mode?: BlendMode;
  readonly opacity?: number;
  /** All that it can touch. */
  readonly box: Placed;
  readonly alphaMask: AlphaMask;
  readonly paint: (x: number, y: number) => Rgb;
}

type Coating<Effect> = (effect: Effect, shape: PlacedPixels, light: number) => Coat[] | undefined;

const pixelsIn = (size?: UnitsValue): number => clamp(size?.value ?? 0, 0, MAX_SIZE);

/** The shape, or all but the shape, grown by `spread` and then blurred over `blur` pixels. */
function haloOf(
  shape: PlacedPixels,
  isInverse: boolean,
  spread: number,
  blur: number,
): { box: Placed; alphaMask: AlphaMask } {
  const radius = Math.round(blur / 2);
  const box = padded(shape, Math.ceil(spread) + 2 * radius + 1);
  let field = sampled(coverOf([shape]), box).map((cover) => (isInverse ? 1 - cover : cover));
  if (spread) {
    const { distance, nearest } = nearestCells(
      Uint8Array.from(field, (cover) => Number(cover >= 0.5)),
      box.width,
    );
    field = field.map((cover, at, all) => Math.max(cover, clamp(spread + all[nearest[at]] - distance[at])));
  }
  return { box, alphaMask: alphaMaskOf(radius ? boxBlur(field, box.width, radius, 2) : field, box, Number(isInverse)) };
}

function flat(colour: Rgb | undefined, coats: Omit<Coat, 'paint'>[]): Coat[] | undefined {
  return colour && coats.map((coat) => ({ ...coat, paint: () => colour }));
}

/** A glow is a shadow that falls nowhere. */
function shadow(isUnder: boolean): Coating<LayerEffectShadow & { source?: string }> {
  return (
    { size, choke, distance, angle = 0, useGlobalLight, color, blendMode: mode, opacity, source },
    shape,
    light,
  ) => {
    const spread = (pixelsIn(size) * clamp(choke?.value ?? 0, 0, 100)) / 100;
    const { box, alphaMask } = haloOf(shape, !isUnder, spread, pixelsIn(size) - spread);
    const turn = radians(useGlobalLight ? light : angle);
    const [across, down] = [-Math.cos(turn), Math.sin(turn)].map((share) => Math.round(share * (distance?.value ?? 0)));
    const fallen: AlphaMask = (x, y) => alphaMask(x - across, y - down);
    const isFromCentre = !isUnder && source === 'center';
    const moved = { ...box, x: box.x + across, y: box.y + down };
    return flat(rgbOf(color), [
      { isUnder, mode, opacity, box: moved, alphaMask: isFromCentre ? (x, y) => 1 - fallen(x, y) : fallen },
    ]);
  };
}

const stroke: Coating<LayerEffectStroke> = (
  { size, position = 'outside', fillType = 'color', color, blendMode: mode, opacity },
  shape,
) => {
  const sides = { outside: [true], inside: [false], center: [true, false] }[position];
  const coats = sides.map((isUnder) => ({
    isUnder,
    mode,
    opacity,
    ...haloOf(shape, !isUnder, pixelsIn(size) / sides.length, 0),
  }));
  return flat(fillType === 'color' ? rgbOf(color) : undefined, coats);
};

const gradientOverlay: Coating<LayerEffectGradientOverlay> = (effect, shape) => {
  const { gradient, type = 'linear', angle = 90, scale = 1, offset, reverse, blendMode, opacity } = effect;
  const isPlain = gradient?.type === 'solid' && gradient.opacityStops.every((stop) => stop.opacity === 1);
  const colourAt = isPlain ? gradientOf(gradient.colorStops, reverse) : undefined;
  if (!colourAt || !['linear', 'radial', 'reflected'].includes(type)) return undefined;
  const [cos, sin] = [Math.cos(radians(angle)), -Math.sin(radians(angle))];
  const reach = (scale * Math.min(shape.width / Math.abs(cos), shape.height / Math.abs(sin))) / 2;
  const [middleX, middleY] = [
    shape.x + shape.width * (0.5 + (offset?.x ?? 0)),
    shape.y + shape.height * (0.5 + (offset?.y ?? 0)),
  ];
  const paint = (x: number, y: number): Rgb => {
    const [across, down] = [(x + 0.5 - middleX) / reach, (y + 0.5 - middleY) / reach];
    const along = across * cos + down * sin;
    return colourAt(type === 'linear' ? (1 + along) / 2 : type === 'radial' ? length(across, down) : Math.abs(along));
  };
  return [{ isUnder: false, mode: blendMode as BlendMode, opacity, box: shape, alphaMask: () => 1, paint }];
};

const solidFill: Coating<LayerEffectShadow> = ({ color, blendMode: mode, opacity }, box) =>
  flat(rgbOf(color), [{ isUnder: false, mode, opacity, box, alphaMask: () => 1 }]);

/** From the bottom, as Photoshop stacks them. */
const COATINGS: Record<string, Coating<never> | undefined> = {
  dropShadow: shadow(true),
  outerGlow: shadow(true),
  patternOverlay: undefined,
  gradientOverlay,
  solidFill,
  satin: undefined,
  innerGlow: shadow(false),
  innerShadow: shadow(false),
  stroke,
  bevel: undefined,
};

/** The paint of a layer's effects, and the names of those that cannot be drawn: all of them, if it has no `shape`. */
export function coatsOf(
  { effects }: Layer,
  shape: PlacedPixels | undefined,
  light = USUAL_LIGHT,
): { coats: Coat[]; leftOut: string[] } {
  const [coats, leftOut] = [[] as Coat[], new Set<string>()];
  for (const [name, coating] of Object.entries(effects && !effects.disabled ? COATINGS : {})) {
    const listed = [(effects as Record<string, { enabled?: boolean } | undefined>)[name] ?? []].flat();
    for (const effect of listed.filter(({ enabled }) => enabled).reverse()) {
      const made = shape && coating?.(effect as never, shape, light);
      if (made) coats.push(...made);
      else leftOut.add(name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
    }
  }
  return { coats, leftOut: [...leftOut] };
}

function patchOf({ alphaMask, paint, opacity = 1 }: Coat, box: Placed): PlacedPixels {
  const patch = clearPatch(box);
  patch.rgba.fill(255);
  applyStencil(patch, (x, y) => opacity * alphaMask(x, y));
  recolour(
    patch,
    (_, x, y) => paint(x, y),
    'normal',
    () => 1,
  );
  return patch;
}

/** A layer with its effects, within a box. `fill` thins the layer and not its effects. */
export function coated(
  shape: PlacedPixels,
  coats: readonly Coat[],
  fill: number,
  box: Placed,
  backdropOf: (box: Placed) => PlacedPixels,
): PlacedPixels {
  const [whole, cover] = [clearPatch(box), coverOf([shape])];
  for (const coat of coats.filter(({ isUnder }) => isUnder)) {
    const patch = patchOf(coat, box);
    bakeBlending(patch, { blendMode: coat.mode }, backdropOf);
    // What lies under a layer does not show through it, however thin its fill.
    applyStencil(patch, (x, y) => (1 - cover(x, y)) / (1 - fill * cover(x, y) || 1));
    layOver(whole, patch);
  }
  const face = { ...shape, rgba: shape.rgba.map((value, at) => (at % 4 < 3 ? value : 255 * fill)) };
  for (const coat of coats.filter(({ isUnder }) => !isUnder)) {
    const patch = patchOf(coat, shape);
    bakeBlending(patch, { blendMode: coat.mode }, () => face);
    layOver(face, patch);
  }
  applyStencil(face, cover);
  layOver(whole, face);
  return whole;
}
