import type { Piece } from '../../../piece/schema';
import type { Framing } from '../../../scene/view';

/** The main frame, and then each layout. */
export function layoutFramings({ width, height, layouts = {} }: Piece): Framing[] {
  const others = Object.entries(layouts).map(([layout, size]) => ({ width: size.width, height: size.height, layout }));
  return [{ width, height }, ...others];
}
