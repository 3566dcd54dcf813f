import { castDraft, produce } from 'immer';
import type { Keyed } from '../../basics/params/resolve';
import type { ParamSpecs, ParamValue } from '../../basics/params/spec';
import { merged, sameValue, tidy } from '../../piece/edits/change';
import { resetParam, setParam } from '../../piece/edits/paramEdits';
import { LIMITS } from '../../piece/limits';
import type { Piece } from '../../piece/schema';
import type { Framing } from '../view';

type Frame = Pick<Piece, 'width' | 'height'>;

const MAX_NAME_LENGTH = 100;

export function hasLayout(piece: Pick<Piece, 'layouts'>, name: string): boolean {
  return Object.hasOwn(piece.layouts ?? {}, name);
}

/** A layout's frame, or the piece's own if it has no layout of that name. */
export function framingOf(piece: Frame & Pick<Piece, 'layouts'>, layout?: string): Framing {
  const isKnown = layout !== undefined && hasLayout(piece, layout);
  const { width, height } = isKnown ? piece.layouts![layout] : piece;
  return { width, height, layout: isKnown ? layout : undefined };
}

/** Layouts are the keys of an object, so the names that every object inherits are taken. */
export function isFreeLayoutName(piece: Piece, name: string): boolean {
  return name !== '' && name.length <= MAX_NAME_LENGTH && !(name in (piece.layouts ?? {}));
}

/** Adds a layout, or changes the size of the one that has that name. */
export function setLayout(piece: Piece, name: string, frame: Frame): Piece {
  const [width, height] = [frame.width, frame.height].map((side) =>
    tidy(Math.round(side), LIMITS.minPixelsPerSide, LIMITS.pixelsPerSide),
  );
  if (!(hasLayout(piece, name) || isFreeLayoutName(piece, name)) || Number.isNaN(width + height)) return piece;
  return merged(piece, { layouts: { ...piece.layouts, [name]: { ...piece.layouts?.[name], width, height } } });
}

function rekeyed(piece: Piece, from: string, to?: string): Piece {
  if (!hasLayout(piece, from)) return piece;
  return produce(piece, (draft) => {
    const holders: { layouts?: object }[] = [draft, ...draft.shots.flatMap((shot) => [shot.camera, ...shot.beats])];
    for (const holder of holders) {
      if (!holder.layouts || !Object.hasOwn(holder.layouts, from)) continue;
      const entries = Object.entries(holder.layouts).flatMap(([name, value]) =>
        name !== from ? [[name, value]] : to === undefined ? [] : [[to, value]],
      );
      if (entries.length) holder.layouts = castDraft(Object.fromEntries(entries));
      else delete holder.layouts;
    }
    for (const set of draft.deliveries ?? [])
      set.layouts = set.layouts.flatMap((name) => (name === from ? (to ?? []) : [name]));
  });
}

/** Every override and delivery set follows the new name. */
export function renameLayout(piece: Piece, from: string, to: string): Piece {
  return isFreeLayoutName(piece, to) ? rekeyed(piece, from, to) : piece;
}

/** Its overrides go with it. */
export function removeLayout(piece: Piece, name: string): Piece {
  return rekeyed(piece, name);
}

/** Sets one value of a layout or, given none, lets the layout follow the main frame again. */
export function overrideParam<Holder extends Keyed>(
  holder: Holder,
  layout: string,
  name: string,
  value?: ParamValue,
): Holder {
  const overrides = merged(holder.layouts?.[layout] ?? {}, { [name]: value });
  const layouts = merged(holder.layouts ?? {}, { [layout]: Object.keys(overrides).length ? overrides : undefined });
  return merged<Keyed>(holder, { layouts: Object.keys(layouts).length ? layouts : undefined }) as Holder;
}

/** Whether a value, as a layout shows it, is the layout's to change: placement is, and so is content that it holds. */
function belongsTo(layout: string | undefined, holder: Keyed, specs: ParamSpecs, name: string): layout is string {
  if (layout === undefined || holder.keys?.[name]?.length) return false;
  return Boolean(specs[name].isPlacement) || holder.layouts?.[layout]?.[name] !== undefined;
}

/** Like `setParam`, but placement that is set in a layout is that layout's own. Every layout shares content and keys. */
export function setParamIn<Holder extends Keyed>(
  holder: Holder,
  specs: ParamSpecs,
  name: string,
  wanted: ParamValue,
  { time, layout }: { readonly time: number; readonly layout?: string },
): Holder {
  const changed = setParam(holder, specs, name, wanted, time);
  if (!belongsTo(layout, holder, specs, name)) return changed;
  const [inherited, value] = [holder, changed].map(({ params }) => params?.[name] ?? specs[name].default);
  return overrideParam(holder, layout, name, sameValue(value, inherited) ? undefined : value);
}

/** Like `resetParam`, but what is a layout's own follows the main frame again. */
export function resetParamIn<Holder extends Keyed>(
  holder: Holder,
  specs: ParamSpecs,
  name: string,
  layout?: string,
): Holder {
  return belongsTo(layout, holder, specs, name) ? overrideParam(holder, layout, name) : resetParam(holder, name);
}
