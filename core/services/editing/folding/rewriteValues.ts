import { type Keyed, resolveParams, seenIn } from '../../../basics/params/resolve';
import type { NumberSpec, ParamValue } from '../../../basics/params/spec';
import type { Key } from '../../../basics/time/keys';
import { declarationOf } from '../../../piece/declarations';
import { merged, sameValue, tidy } from '../../../piece/edits/change';
import { amountRange, mapFollows } from '../../../piece/follows';
import type { Beat, Piece } from '../../../piece/schema';
import type { Framing } from '../../../scene/view';
import { layoutFramings } from './layoutFramings';

/** A parameter as one layout has it. */
export interface Course {
  readonly value: ParamValue;
  readonly keys?: readonly Key[];
  /** For what a track adds to it. */
  readonly gain?: number;
}

export type Courses = Record<string, Course>;

/** Below this, a weight is only the rounding of a right angle. */
const NO_WEIGHT = 1e-9;

export function courseOf(beat: Beat, name: string, layout?: string): Course {
  const { params, keys } = seenIn(beat, layout);
  const value = params?.[name] ?? declarationOf(beat).params[name].default;
  return { value, keys: keys?.[name]?.length ? keys[name] : undefined };
}

/** For a parameter that is `offset` plus a weighted sum of others. It has a key wherever one of those has. */
export function weightedCourse(
  beat: Beat,
  layout: string | undefined,
  name: string,
  weights: Readonly<Record<string, number>>,
  offset = 0,
): Course {
  const specs = declarationOf(beat).params;
  const { min, max } = specs[name] as NumberSpec;
  const terms = Object.entries(weights).filter(([, weight]) => Math.abs(weight) > NO_WEIGHT);
  // A value that is left as it is is not rounded either.
  if (!offset && terms.length === 1 && weights[name] === 1) return courseOf(beat, name, layout);
  const sumOf = (valueOf: (term: string) => unknown): number => {
    const sum = terms.reduce((total, [term, weight]) => total + weight * Number(valueOf(term)), offset);
    return tidy(sum, min, max) || 0;
  };
  const lists = terms.flatMap(([term]) => {
    const { keys } = courseOf(beat, term, layout);
    return keys ? [{ term, keys }] : [];
  });
  const firsts = lists.flatMap(({ term, keys }, at) =>
    keys
      .filter(({ time }) => !lists.slice(0, at).some((earlier) => earlier.keys.some((key) => key.time === time)))
      .map((key) => ({ term, key })),
  );
  const keys = firsts
    .sort((a, b) => a.key.time - b.key.time)
    .map(({ term: own, key }) => {
      const valueOf = (term: string): unknown => resolveParams({ [term]: specs[term] }, beat, key.time, layout)[term];
      return { ...key, value: sumOf((term) => (term === own ? key.value : valueOf(term))) };
    });
  return {
    value: sumOf((term) => courseOf(beat, term, layout).value),
    keys: keys.length ? keys : undefined,
    gain: weights[name],
  };
}

/** A table without an entry is left out altogether. */
function withEntry<Value>(table: Readonly<Record<string, Value>> | undefined, name: string, value?: Value) {
  const result = merged<Record<string, Value>>(table ?? {}, { [name]: value });
  return Object.keys(result).length ? result : undefined;
}

function withCourse(beat: Beat, name: string, course: Course, layout?: string): Beat {
  const now = courseOf(beat, name, layout);
  const { value, keys } = course;
  if (sameValue(now.keys, keys) && (sameValue(now.value, value) || (keys && layout !== undefined))) return beat;
  const isUsual = sameValue(value, declarationOf(beat).params[name].default);
  const changes: Keyed =
    layout === undefined
      ? { params: merged(beat.params, { [name]: isUsual ? undefined : value }), keys: withEntry(beat.keys, name, keys) }
      : {
          layouts: withEntry(beat.layouts, layout, withEntry(beat.layouts?.[layout], name, keys ? undefined : value)),
          layoutKeys: withEntry(beat.layoutKeys, layout, withEntry(beat.layoutKeys?.[layout], name, keys)),
        };
  return merged<Keyed>(beat, changes) as Beat;
}

/** Gives a beat other values in every layout. A layout stores only those that it would not get from the main frame. */
export function rewriteValues(piece: Piece, beat: Beat, coursesIn: (framing: Framing) => Courses): Beat {
  const wanted = layoutFramings(piece).map((framing) => ({ layout: framing.layout, courses: coursesIn(framing) }));
  const follows = mapFollows(beat, (follow, name) => {
    const gain = wanted[0].courses[name]?.gain;
    if (gain === undefined) return follow;
    const { min, max } = amountRange(declarationOf(beat).params[name] as NumberSpec);
    return { ...follow, amount: tidy(follow.amount * gain, min, max) || 0 };
  });
  return wanted.reduce(
    (result, { layout, courses }) =>
      Object.entries(courses).reduce((each, [name, course]) => withCourse(each, name, course, layout), result),
    merged(beat, { follows }),
  );
}
