import { produce } from 'immer';
import { isLayoutsOwn, type Keyed, keysIn, seenIn } from '../../basics/params/resolve';
import type { ParamSpecs, ParamValue } from '../../basics/params/spec';
import type { Key } from '../../basics/time/keys';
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
    const rekey = (holder: object, field: 'layouts' | 'layoutKeys'): void => {
      const table: object = Reflect.get(holder, field) ?? {};
      if (!Object.hasOwn(table, from)) return;
      const entries = Object.entries(table).flatMap(([name, value]) =>
        name !== from ? [[name, value]] : to === undefined ? [] : [[to, value]],
      );
      if (entries.length) Reflect.set(holder, field, Object.fromEntries(entries));
      else Reflect.deleteProperty(holder, field);
    };
    rekey(draft, 'layouts');
    for (const holder of draft.shots.flatMap((shot) => [shot.camera, ...shot.beats])) {
      rekey(holder, 'layouts');
      rekey(holder, 'layoutKeys');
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

type Table<Value> = Readonly<Record<string, Value>>;

/** A table with one entry set or dropped. An empty one is none. */
function withEntry<Value>(table: Table<Value> = {}, name: string, value?: Value): Table<Value> | undefined {
  const changed = merged(table, { [name]: value });
  return Object.keys(changed).length ? changed : undefined;
}

/** Gives a layout its own value or keys for one parameter. With neither, it follows the main frame again. */
export function overrideParam<Holder extends Keyed>(
  holder: Holder,
  layout: string,
  name: string,
  value?: ParamValue,
  keys?: readonly Key[],
): Holder {
  const { layouts, layoutKeys } = holder;
  return merged<Keyed>(holder, {
    layouts: withEntry(layouts, layout, withEntry(layouts?.[layout], name, value)),
    layoutKeys: withEntry(layoutKeys, layout, withEntry(layoutKeys?.[layout], name, keys)),
  }) as Holder;
}

/** Whether a value, as a layout shows it, is the layout's to change: placement is, and so is content that it holds. */
function belongsTo(layout: string | undefined, holder: Keyed, specs: ParamSpecs, name: string): layout is string {
  return layout !== undefined && (Boolean(specs[name]?.isPlacement) || isLayoutsOwn(holder, name, layout));
}

/**
 * Applies an edit to a holder as one layout sees it, or the main frame. What it does to placement, or to what is the
 * layout's own already, is stored for that layout alone. The rest is content, which every layout shares.
 */
export function editIn<Holder extends Keyed>(
  holder: Holder,
  specs: ParamSpecs,
  layout: string | undefined,
  edit: (seen: Holder) => Holder,
): Holder {
  const seen: Holder = { ...holder, ...seenIn(holder, layout), layouts: undefined, layoutKeys: undefined };
  const edited = edit(seen);
  const isChanged = (name: string): boolean =>
    !sameValue(seen.params?.[name], edited.params?.[name]) || !sameValue(seen.keys?.[name], edited.keys?.[name]);
  const names = Object.keys({ ...seen.params, ...seen.keys, ...edited.params, ...edited.keys }).filter(isChanged);
  return names.reduce((result, name) => {
    const [stored, keys] = [edited.params?.[name], edited.keys?.[name]];
    if (!belongsTo(layout, holder, specs, name)) {
      const params = merged(result.params ?? {}, { [name]: stored });
      return merged<Keyed>(result, { params, keys: withEntry(result.keys, name, keys) }) as Holder;
    }
    // A layout stores only what differs from the main frame.
    const shared = keysIn(holder, name);
    if (keys?.length) return overrideParam(result, layout, name, undefined, sameValue(keys, shared) ? undefined : keys);
    const [value, inherited] = [stored, holder.params?.[name]].map((each) => each ?? specs[name]?.default);
    return overrideParam(result, layout, name, !shared?.length && sameValue(value, inherited) ? undefined : value);
  }, holder);
}

/** Like `setParam`, in one layout. */
export function setParamIn<Holder extends Keyed>(
  holder: Holder,
  specs: ParamSpecs,
  name: string,
  wanted: ParamValue,
  { time, layout }: { readonly time: number; readonly layout?: string },
): Holder {
  return editIn(holder, specs, layout, (seen) => setParam(seen, specs, name, wanted, time));
}

/** Like `resetParam`, but what belongs to a layout follows the main frame again. */
export function resetParamIn<Holder extends Keyed>(
  holder: Holder,
  specs: ParamSpecs,
  name: string,
  layout?: string,
): Holder {
  return belongsTo(layout, holder, specs, name) ? overrideParam(holder, layout, name) : resetParam(holder, name);
}

/** Whether a parameter has keys or a value other than its default, as a layout sees it, or is the layout's own. */
export function holdsParam(specs: ParamSpecs, holder: Keyed, name: string, layout?: string): boolean {
  const fallback = specs[name].default;
  const isSet = !sameValue(holder.params?.[name] ?? fallback, fallback) || Boolean(holder.keys?.[name]?.length);
  return isSet || isLayoutsOwn(holder, name, layout);
}

/** Takes away all that is a layout's own. */
export function followMainFrame<Holder extends Keyed>(holder: Holder, layout: string): Holder {
  const [layouts, layoutKeys] = [withEntry(holder.layouts, layout), withEntry(holder.layoutKeys, layout)] as const;
  return merged<Keyed>(holder, { layouts, layoutKeys }) as Holder;
}
