import type { Point, Rect } from '../basics/math/affine';
import { declarationOf } from '../piece/declarations';
import type { Beat } from '../piece/schema';
import type { GestureBehaviour } from './behaviour';

/** For a mark on a moving group's cel: two points of mark space that ask for as much of the cel, by each copy's seed. */
export type CelCorners = Readonly<Record<number, readonly Point[]>>;

/** All that is left of a mark which an excerpt does not show, but which its group or the camera still goes by. */
export interface Blank {
  /** By the seed of each shape that a group repeats it in. The box is in mark space. */
  readonly shapes: Readonly<Record<number, { readonly box: Rect; readonly settleSeconds: number }>>;
  readonly keyLagSeconds: number;
  readonly corners?: CelCorners;
  /** The camera follows its tip, for which it has kept its path or its drawing. */
  readonly isGuide: boolean;
}

/** Only an excerpt's beats can have one. */
export const blankOf = (beat: Beat): Blank | undefined => (beat as { blank?: Blank }).blank;

export function behaviourOf(beat: Beat): GestureBehaviour {
  const [gesture, blank] = [declarationOf<GestureBehaviour>(beat), blankOf(beat)];
  if (!blank) return gesture;
  return {
    ...gesture,
    wets: undefined,
    gather: (params, ask) => ({ live: blank.isGuide ? gesture.gather?.(params, ask).live : undefined }),
    bounds: ({ seed }) => blank.shapes[seed].box,
    settleSeconds: ({ seed }) => blank.shapes[seed].settleSeconds,
    keyLagSeconds: () => blank.keyLagSeconds,
  };
}
