// What the edits of the stage share.
import { invert, type Point, transformVector } from '../../basics/math/affine';
import { frameExtent } from '../../basics/math/sheetSpace';
import { type Keyed, resolveParams } from '../../basics/params/resolve';
import type { ParamSpecs } from '../../basics/params/spec';
import { indexAt, type Key } from '../../basics/time/keys';
import { mergedIfValid } from '../../piece/edits/change';
import { setKeys, setParam } from '../../piece/edits/paramEdits';
import { changeBeats } from '../../piece/edits/shotBeats';
import { type Beat, beatSchema, type Piece } from '../../piece/schema';
import { movable, sheetNodes } from '../picking';
import type { SceneNode } from '../SceneNode';
import type { Framing, View } from '../view';
import { editIn, framingOf } from './layoutEdits';

const PLACES = 4;
export const PLACE = ['x', 'y'] as const;

/** Adding zero turns −0, which JSON cannot hold, into 0. */
export const rounded = (value: number, places = PLACES): number => Number(value.toFixed(places)) + 0;

export function movableNodes(piece: Piece, view: View, ids: readonly string[]): SceneNode[] {
  return movable(sheetNodes(piece, view, ids));
}

/** The frames that an edit can show in: a layout alone, or the main frame and then the layouts that follow it. */
export function framesReached(piece: Piece, view: Framing): Framing[] {
  const layouts = view.layout === undefined ? Object.keys(piece.layouts ?? {}) : [];
  return [view, ...layouts.map((layout) => ({ ...framingOf(piece, layout), sources: view.sources }))];
}

/** In the main frame a value that has keys gets one at the playhead. A layout places the whole animation. */
export const keyAge = ({ age }: SceneNode, { layout }: View): number | undefined =>
  layout === undefined ? age : undefined;

/** A distance on the sheet, as changes to a beat's `x` and `y`. */
export function placeShift({ outer, plan }: SceneNode, offset: Point): Point {
  const [[x, y], [width, height]] = [transformVector(invert(outer), offset), frameExtent(plan.aspect)];
  return [x / width, y / height];
}

/** Changes the values of one beat, as a frame shows them. */
export class MarkEditor {
  constructor(
    public seen: Beat,
    private readonly specs: ParamSpecs,
  ) {}

  keysOf(name: string): readonly Key[] {
    return this.seen.keys?.[name] ?? [];
  }

  /** Each moment at which any of some parameters has a key, in order. */
  timesOf(names: readonly string[]): number[] {
    return [...new Set(names.flatMap((name) => this.keysOf(name).map(({ time }) => time)))].sort((a, b) => a - b);
  }

  /** Changes a value at every moment or, given an age, by a key there if it has keys. */
  change<Value = number>(name: string, change: (value: Value) => Value, age?: number): void {
    const [keys, next] = [this.keysOf(name), tidied(change)];
    if (keys.length && age === undefined) {
      const changed = keys.map((key) => ({ ...key, value: next(key.value) as Key['value'] }));
      this.seen = setKeys(this.seen, this.specs, name, changed);
      return;
    }
    const value = this.valueAt(name, age);
    // A value that stays as it is gets neither a key nor an override.
    if (next(value) !== value) this.seen = setParam(this.seen, this.specs, name, next(value) as Key['value'], age);
  }

  /**
   * Shifts a number by its own amount at each of `times`, which include those of its keys. It gets a key at each, eased
   * as it was there or, if it had none, as `guides` are.
   */
  shiftAt(name: string, times: readonly number[], shift: (time: number) => number, guides: readonly string[]): void {
    if (times.every((time) => !rounded(shift(time)))) return;
    const guide = [name, ...guides].map((each) => this.keysOf(each)).find(({ length }) => length) ?? [];
    const keys = times.map((time): Key => {
      const ease = guide[indexAt(guide, time)]?.ease;
      const value = tidied((now: number) => now + shift(time))(this.valueAt(name, time)) as number;
      return { time, value, ...(ease && { ease }) };
    });
    this.seen = setKeys(this.seen, this.specs, name, keys);
  }

  /** Gives some parameters the values and keys that they have in `from`. */
  restore(names: readonly string[], from: Keyed): void {
    const picked = <Value>(table?: Readonly<Record<string, Value>>): Record<string, Value | undefined> =>
      Object.fromEntries(names.map((name) => [name, table?.[name]]));
    const { params, keys } = this.seen;
    this.seen = {
      ...this.seen,
      params: { ...params, ...picked(from.params) },
      keys: { ...keys, ...picked(from.keys) },
    } as Beat;
  }

  private valueAt(name: string, age?: number): unknown {
    return resolveParams({ [name]: this.specs[name] }, this.seen, age)[name];
  }
}

/** Edits beats as one frame shows them. All that it changes in a layout is that layout's own, a stroke's path too. */
export function editMarks(
  piece: Piece,
  nodes: readonly SceneNode[],
  layout: string | undefined,
  work: (editor: MarkEditor, node: SceneNode) => void,
): Piece {
  const byId = new Map(nodes.map((node) => [node.beat.id, node]));
  function edited(beat: Beat): Beat {
    const node = byId.get(beat.id)!;
    const specs = Object.fromEntries(
      Object.entries(node.gesture.params).map(([name, spec]) => [name, { ...spec, isPlacement: true }]),
    );
    const changed = editIn(beat, specs, layout, (seen) => {
      const editor = new MarkEditor(seen, specs);
      work(editor, node);
      return editor.seen;
    });
    return mergedIfValid<Beat>(beatSchema, beat, { layouts: undefined, layoutKeys: undefined, ...changed });
  }
  return piece.shots.reduce((result, shot, index) => {
    const beats = shot.beats.filter(({ id }) => byId.has(id));
    return beats.length ? changeBeats(result, index, beats, edited) : result;
  }, piece);
}

/** Rounds the numbers that a change gives, and leaves alone those that it does not alter. */
function tidied<Value>(change: (value: Value) => Value): (value: unknown) => unknown {
  return (value) => {
    const next = change(value as Value);
    if (typeof next !== 'number') return next;
    return rounded(next) === rounded(value as number) ? value : rounded(next);
  };
}
