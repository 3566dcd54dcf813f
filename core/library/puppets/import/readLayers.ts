import type { Layer, Psd } from 'ag-psd';
import type { Translate } from '../../../basics/i18n/english';
import {
  damaged,
  type Drawing,
  DrawingError,
  type DrawingFile,
  type PlacedPixels,
  type Placed,
  stemOf,
} from './Drawing';
import { DRAWING_LIMITS, megapixelsOf, refuseTotal } from './limits';
import { openPsd } from './openPsd';
import { boxAround, cropped, isOpaque, trimmed } from './patches';
import { adjustmentOf } from './psdAdjustments';
import { bakeBlending, clearPatch, layOver, recolour } from './psdBlending';
import { coated, coatsOf } from './psdEffects';
import { layerStencil } from './psdMasks';
import { applyStencil, colourSpaceOf, coverOf, flattenedPatch, layerPatch, type AlphaMask } from './psdPixels';
import { fileWarnings, layerWarnings } from './psdWarnings';

/** A part in the making. */
interface Sheet {
  readonly name: string;
  readonly isGroup: boolean;
  readonly hidden?: boolean;
  opacity: number;
  picture?: PlacedPixels;
  /** Its picture without its effects, if it has any. */
  shape?: PlacedPixels;
  parent?: Sheet;
}

interface Reading {
  readonly psd: Psd;
  readonly t: Translate;
  readonly warnings: string[];
  megapixels: number;
}

/** What a layer blends with or adjusts. */
interface Beneath {
  /** Bottom first. */
  readonly sheets: readonly Sheet[];
  /** The layer that it is clipped to, which counts as solid. */
  readonly base?: Sheet;
  /** The groups that it lies in, which let it through to the sheets that were there before them. */
  readonly groups: readonly { readonly layer: Layer; readonly outside: readonly Sheet[] }[];
}

const NOTHING: Beneath = { sheets: [], groups: [] };

const opacityOf = ({ opacity = 1, fillOpacity = 1 }: Layer): number => opacity * fillOpacity;

const isWithin = (sheet: Sheet | undefined, test: (sheet: Sheet) => unknown): boolean =>
  sheet !== undefined && (Boolean(test(sheet)) || isWithin(sheet.parent, test));

/** How much of a sheet shows, by its own opacity and that of those it is within, short of `top`. */
const shareOf = (sheet: Sheet | undefined, top?: Sheet): number =>
  !sheet || sheet === top ? 1 : Number(!sheet.hidden) * sheet.opacity * shareOf(sheet.parent, top);

function backdropOf({ sheets, base }: Beneath): (box: Placed) => PlacedPixels {
  return (box) => {
    const backdrop = clearPatch(box);
    for (const sheet of sheets) if (sheet.picture) layOver(backdrop, sheet.picture, shareOf(sheet, base));
    return base
      ? { ...backdrop, rgba: backdrop.rgba.map((value, at) => (at % 4 === 3 && value ? 255 : value)) }
      : backdrop;
  };
}

/** A puppet has no masks, so they go into the pictures. */
function veil(sheets: readonly Sheet[], stencilIn: (box: Placed) => AlphaMask | undefined): void {
  for (const sheet of sheets) {
    const alphaMask = sheet.picture && stencilIn(sheet.picture);
    if (!alphaMask) continue;
    applyStencil(sheet.picture!, alphaMask);
    sheet.picture = trimmed(sheet.picture!);
  }
}

function pictureOf(layer: Layer, name: string, { psd, t, warnings }: Reading): PlacedPixels | undefined {
  const stored = layerPatch(layer, psd);
  const whole = stored && trimmed(stored);
  if (!whole) return undefined;
  const inside = cropped(whole, [0, 0, psd.width, psd.height]);
  const isCut = inside.rgba.length < whole.rgba.length;
  if (isCut) warnings.push(t('“{name}” reaches past the canvas, and is cut at its edge.', { name }));
  return isCut ? trimmed(inside) : inside;
}

/** An adjustment makes no part: it goes into the colours of all that lies beneath it. */
function adjust(layer: Layer, name: string, beneath: Beneath, { t, warnings }: Reading): void {
  if (layer.hidden) return;
  const change = adjustmentOf(layer.adjustment!);
  const kind = layer.adjustment!.type;
  if (!change)
    return void warnings.push(t('“{name}” is an adjustment layer ({kind}), and is left out.', { name, kind }));
  for (const sheet of beneath.sheets) {
    const { picture } = sheet;
    const limits = [layer, ...beneath.groups.flatMap((group) => (group.outside.includes(sheet) ? group.layer : []))];
    if (!picture || limits.some(({ hidden }) => hidden)) continue;
    const opacity = limits.reduce((product, each) => product * opacityOf(each), 1);
    const stencils = limits.flatMap((each) => layerStencil(each, picture) ?? []);
    recolour(picture, change, layer.blendMode, (x, y) =>
      stencils.reduce((share, alphaMask) => share * alphaMask(x, y), opacity),
    );
  }
}

/** Draws a layer's effects into its picture, and names those that cannot be drawn. */
function addEffects(own: Sheet, layer: Layer, beneath: Beneath, { psd }: Reading): string[] {
  const { coats, leftOut } = coatsOf(layer, own.picture, psd.imageResources?.globalAngle);
  if (!coats.length) return leftOut;
  const [left, top, right, bottom] = boxAround([
    own.picture!,
    ...coats.filter(({ isUnder }) => isUnder).map(({ box }) => box),
  ]);
  const [x, y] = [Math.max(0, left), Math.max(0, top)];
  const box = { x, y, width: Math.min(psd.width, right) - x, height: Math.min(psd.height, bottom) - y };
  own.shape = own.picture!;
  own.picture = trimmed(coated(own.shape, coats, layer.fillOpacity ?? 1, box, backdropOf(beneath)));
  own.opacity = layer.opacity ?? 1;
  return leftOut;
}

/** A layer and all within it, bottom first, so that its own sheet comes last. */
function readLayer(layer: Layer, beneath: Beneath, reading: Reading): Sheet[] {
  const { t, warnings } = reading;
  const name = layer.name?.replaceAll('\0', '').trim() || t('Layer');
  if (layer.adjustment) {
    adjust(layer, name, beneath, reading);
    return [];
  }
  const own: Sheet = { name, isGroup: Boolean(layer.children), hidden: layer.hidden, opacity: opacityOf(layer) };
  if (!layer.children) own.picture = pictureOf(layer, name, reading);
  const through = { ...beneath, groups: [...beneath.groups, { layer, outside: beneath.sheets }] };
  const members = readStack(layer.children ?? [], layer.blendMode === 'pass through' ? through : NOTHING, reading);
  for (const member of members) member.parent ??= own;
  veil([...members, own], (box) => layerStencil(layer, box));
  warnings.push(...layerWarnings(layer, name, addEffects(own, layer, beneath, reading), t));
  refuseTotal((reading.megapixels += megapixelsOf(own.picture ? [own.picture] : [])), DRAWING_LIMITS.keptMegapixels, t);
  return [...members, own];
}

/** A puppet has no blend modes, so a part takes the colours that its mode gives it where it was drawn. */
function blend(sheets: readonly Sheet[], layer: Layer, beneath: Beneath): void {
  for (const { picture } of sheets) if (picture) bakeBlending(picture, layer, backdropOf(beneath));
}

/** A clipped layer is cut to the one it rests on and becomes its child, so the two move, fade and hide together. */
function readClipped(layers: readonly Layer[], run: readonly Sheet[], reading: Reading): Sheet[] {
  const [sheets, base] = [[...run], run.at(-1)];
  const cover = coverOf(run.flatMap((sheet) => (shareOf(sheet, base) && (sheet.shape ?? sheet.picture)) || []));
  for (const layer of layers) {
    const beneath = { sheets: [...sheets], base, groups: [] };
    const clipped = readLayer(layer, beneath, reading);
    blend(clipped, layer, beneath);
    if (base && clipped.length) {
      veil(clipped, () => cover);
      clipped.at(-1)!.parent = base;
    }
    sheets.push(...clipped);
  }
  return sheets;
}

function readStack(layers: readonly Layer[], outer: Beneath, reading: Reading): Sheet[] {
  const runs: Layer[][] = [];
  for (const layer of layers) runs.push([...((layer.clipping && runs.pop()) || []), layer]);
  const stack: Sheet[] = [];
  for (const [first, ...clipped] of runs) {
    const beneath = { ...outer, sheets: [...outer.sheets, ...stack] };
    const sheets = readClipped(clipped, readLayer(first, beneath, reading), reading);
    blend(sheets, first, beneath);
    stack.push(...sheets);
  }
  return stack;
}

function flattened(psd: Psd, name: string): Sheet {
  return { name, isGroup: false, opacity: 1, picture: trimmed(flattenedPatch(psd)) };
}

function drawingOf(file: DrawingFile, t: Translate): Drawing {
  const psd = openPsd(file, t);
  const { width, height, children = [] } = psd;
  const warnings = fileWarnings(psd, t);
  const all = children.length
    ? readStack(children, NOTHING, { psd, t, warnings, megapixels: 0 })
    : [flattened(psd, stemOf(file.name))];
  const pictured = all.filter(({ picture }) => picture);
  if (!pictured.length)
    throw new DrawingError(t('{name} is wholly transparent, so it makes no part.', { name: file.name }));
  const kept = all.filter((sheet) => pictured.some((other) => isWithin(other, (each) => each === sheet)));
  for (const { name, picture, isGroup } of all) {
    if (!picture && !isGroup) warnings.push(t('“{name}” shows no pixels, and is left out.', { name }));
  }
  const [{ name, picture: lowest, hidden }] = pictured;
  if (!hidden && lowest!.rgba.length === 4 * width * height && isOpaque(lowest!) && pictured.length > 1) {
    warnings.push(t('“{name}” fills the canvas. Hide it to see the paper behind the puppet.', { name }));
  }
  const space = colourSpaceOf(psd);
  const parts = kept.map(({ name, hidden, opacity, picture, parent }) => ({
    name,
    hidden,
    opacity,
    picture: picture && { ...picture, ...space },
    parent: parent && kept.indexOf(parent),
  }));
  return { width, height, parts, warnings };
}

/** A part for each layer of a PSD, and a group for each of its groups. */
export function readLayers(file: DrawingFile, t: Translate): Drawing {
  try {
    return drawingOf(file, t);
  } catch (error) {
    throw error instanceof DrawingError ? error : damaged(file.name, t);
  }
}
