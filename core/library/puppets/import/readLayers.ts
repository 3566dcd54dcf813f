import type { Layer, Psd } from 'ag-psd';
import type { Translate } from '../../../basics/i18n/english';
import { BLENDS } from './blendModes';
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
import { bakeBlending, recolour } from './psdBlending';
import { coated, coatsOf } from './psdEffects';
import { layerStencil } from './psdMasks';
import { matchMerged, type Shown, stacked } from './psdMerged';
import { applyStencil, colourSpaceOf, coverOf, flattenedPatch, layerPatch, type AlphaMask } from './psdPixels';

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
  /** Whether effects or a blend mode went into it, and whether an adjustment did. */
  isStyled?: boolean;
  isAdjusted?: boolean;
  /** Its opacity if it is to take its look from the merged picture, where a thin fill or Dissolve already shows. */
  mergedOpacity?: number;
}

interface Reading {
  readonly psd: Psd;
  readonly t: Translate;
  readonly warnings: string[];
  /** What could not be drawn, and the sheets that it would have changed. */
  readonly undrawn: { readonly name: string; readonly features: string; readonly sheets: readonly Sheet[] }[];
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

const PLAIN_MODES = ['normal', 'pass through'];
const NOTHING: Beneath = { sheets: [], groups: [] };

const opacityOf = ({ opacity = 1, fillOpacity = 1 }: Layer): number => opacity * fillOpacity;

const isWithin = (sheet: Sheet | undefined, test: (sheet: Sheet) => unknown): boolean =>
  sheet !== undefined && (Boolean(test(sheet)) || isWithin(sheet.parent, test));

const isHidden = (sheet: Sheet): boolean => isWithin(sheet, ({ hidden }) => hidden);

/** How much of a sheet shows, by its own opacity and that of those it is within, short of `top`. */
const shareOf = (sheet: Sheet | undefined, top?: Sheet): number =>
  !sheet || sheet === top ? 1 : Number(!sheet.hidden) * sheet.opacity * shareOf(sheet.parent, top);

const shownOf = (sheets: readonly Sheet[], top?: Sheet): (Shown & { readonly sheet: Sheet })[] =>
  sheets.flatMap((sheet) => {
    const [{ picture }, opacity] = [sheet, shareOf(sheet, top)];
    return picture && opacity ? { ...sheet, sheet, picture, opacity } : [];
  });

function backdropOf({ sheets, base }: Beneath): (box: Placed) => PlacedPixels {
  return (box) => {
    const backdrop = stacked(shownOf(sheets, base), box);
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
function adjust(layer: Layer, name: string, beneath: Beneath, { undrawn }: Reading): void {
  if (layer.hidden) return;
  const change = adjustmentOf(layer.adjustment!);
  const sheets: Sheet[] = [];
  if (!change) undrawn.push({ name, features: layer.adjustment!.type, sheets });
  for (const sheet of beneath.sheets) {
    const { picture } = sheet;
    const limits = [layer, ...beneath.groups.flatMap((group) => (group.outside.includes(sheet) ? group.layer : []))];
    if (!picture || limits.some(({ hidden }) => hidden)) continue;
    sheet.isAdjusted = true;
    sheets.push(sheet);
    if (!change) continue;
    const opacity = limits.reduce((product, each) => product * opacityOf(each), 1);
    const stencils = limits.flatMap((each) => layerStencil(each, picture) ?? []);
    recolour(picture, change, layer.blendMode, (x, y) =>
      stencils.reduce((share, alphaMask) => share * alphaMask(x, y), opacity),
    );
  }
}

/**
 * Draws a layer's effects into its picture, and names those that cannot be drawn. Those that lie under a group become
 * its lowest member.
 */
function addEffects(own: Sheet, members: Sheet[], layer: Layer, beneath: Beneath, { psd, t }: Reading): string[] {
  if (!layer.effects) return [];
  const canvas = { x: 0, y: 0, width: psd.width, height: psd.height };
  const shape = own.isGroup ? trimmed(stacked(shownOf(members, own), canvas)) : own.picture;
  const { coats, leftOut } = coatsOf(layer, shape, psd.imageResources?.globalAngle);
  const under = coats.filter(({ isUnder }) => isUnder);
  if (!coats.length) return leftOut;
  const [left, top, right, bottom] = boxAround([shape!, ...under.map(({ box }) => box)]);
  const [x, y] = [Math.max(0, left), Math.max(0, top)];
  const box = { x, y, width: Math.min(psd.width, right) - x, height: Math.min(psd.height, bottom) - y };
  if (own.isGroup) {
    const picture = trimmed(coated(shape!, under, 0, box, backdropOf(beneath)));
    const name = t('Effects of {name}', { name: own.name });
    if (picture) members.unshift({ name, isGroup: false, opacity: 1, picture, parent: own });
    return under.length < coats.length ? [...leftOut, 'group effects'] : leftOut;
  }
  own.shape = shape;
  own.picture = trimmed(coated(shape!, coats, layer.fillOpacity ?? 1, box, backdropOf(beneath)));
  own.opacity = layer.opacity ?? 1;
  return leftOut;
}

/** A layer and all within it, bottom first, so that its own sheet comes last. */
function readLayer(layer: Layer, beneath: Beneath, reading: Reading): Sheet[] {
  const { t, undrawn } = reading;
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
  const { blendMode: mode = 'normal', effects, knockout } = layer;
  const features = addEffects(own, members, layer, beneath, reading);
  const [sheets, isPlain] = [[...members, own], PLAIN_MODES.includes(mode)];
  if (!isPlain && !BLENDS[mode]) features.push(mode);
  if (knockout) features.push('knockout');
  if (features.length) undrawn.push({ name, features: features.join(', '), sheets });
  if (features.length) own.mergedOpacity = mode === 'dissolve' ? 1 : layer.opacity;
  for (const sheet of sheets) sheet.isStyled ||= Boolean(effects || knockout) || !isPlain;
  refuseTotal((reading.megapixels += megapixelsOf(own.picture ? [own.picture] : [])), DRAWING_LIMITS.keptMegapixels, t);
  return sheets;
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

/** Without Maximize Compatibility a file holds a stand-in, and some programs leave it blank or flatten it onto white. */
function mergedOf(psd: Psd, shown: readonly Shown[]): PlacedPixels | undefined {
  if (psd.imageResources?.versionInfo?.hasRealMergedData === false) return undefined;
  const merged = flattenedPatch(psd);
  const isBlank = merged.rgba.every((level, at, rgba) => level === rgba[at % 4]);
  return isBlank || (isOpaque(merged) && !isOpaque(stacked(shown, merged))) ? undefined : merged;
}

/** What our drawing of the layers lacks or gets only roughly is taken from the file's own picture of them all. */
function correct(all: readonly Sheet[], file: string, { psd, t, warnings, undrawn }: Reading): void {
  for (const sheet of all) if (!isHidden(sheet)) sheet.opacity = sheet.mergedOpacity ?? sheet.opacity;
  const shown = shownOf(all);
  const merged = shown.some(({ isStyled, isAdjusted }) => isStyled || isAdjusted) && mergedOf(psd, shown);
  for (const { name, features, sheets } of undrawn) {
    if (!merged && shownOf(sheets).length) {
      throw new DrawingError(
        t(
          '{file} holds no merged picture to show how “{name}” looks ({features}). In Photoshop, save it with Maximize Compatibility, or merge that layer.',
          { file, name, features },
        ),
      );
    }
    if (sheets.some((sheet) => sheet.picture && isHidden(sheet)))
      warnings.push(
        t('Hidden layers lack what “{name}” gives them ({features}). Merge it into them in Photoshop.', {
          name,
          features,
        }),
      );
  }
  if (!merged) return;
  matchMerged(shown, merged);
  for (const { sheet, picture } of shown) sheet.picture = picture;
}

function drawingOf(file: DrawingFile, t: Translate): Drawing {
  const psd = openPsd(file, t);
  const { width, height, children = [] } = psd;
  const warnings = psd.bitsPerChannel === 32 ? [t('Its 32-bit colours were cut off at white.')] : [];
  const reading = { psd, t, warnings, undrawn: [], megapixels: 0 };
  const all = children.length ? readStack(children, NOTHING, reading) : [flattened(psd, stemOf(file.name))];
  correct(all, file.name, reading);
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
