import type { Pointer } from '../../base/controls/drag';
import type { CardItem } from './cards';

const MARK_PIXELS = 3;
const HALF_GAP_PIXELS = 7;

/** Where a dragged card would go, and the line on screen that shows it. */
export interface Landing {
  readonly shotId: string;
  /** How many other cards would come before it: shots in the piece, or beats in that shot. */
  readonly place: number;
  readonly mark: Pick<DOMRect, 'left' | 'top' | 'width' | 'height'>;
}

const shotsOf = (board: Element): HTMLElement[] => [...board.querySelectorAll<HTMLElement>('[data-shot]')];

/** The shot that is level with the pointer, or else the nearest. */
function shotAtPointer(board: Element, { clientY }: Pointer): HTMLElement {
  const shots = shotsOf(board);
  return shots.find((shot) => clientY < shot.getBoundingClientRect().bottom) ?? shots[shots.length - 1];
}

function shotLanding(board: Element, pointer: Pointer, id: string): Landing {
  const shot = shotAtPointer(board, pointer);
  const { left, top, width, height } = shot.getBoundingClientRect();
  const isAfter = pointer.clientY > top + height / 2;
  const shots = shotsOf(board);
  const earlier = shots.slice(0, shots.indexOf(shot) + Number(isAfter));
  const y = isAfter ? top + height + HALF_GAP_PIXELS : top - HALF_GAP_PIXELS;
  return {
    shotId: id,
    place: earlier.filter(({ dataset }) => dataset.shot !== id).length,
    mark: { left, top: y - MARK_PIXELS / 2, width, height: MARK_PIXELS },
  };
}

/** `id` is the beat that is moving, unless a new one is coming in. */
export function beatLanding(board: Element, { clientX, clientY }: Pointer, id?: string): Landing {
  const shot = shotAtPointer(board, { clientX, clientY });
  // The last cell holds the button that adds a beat. A shot that has only just come near has no cells yet.
  const cells = [...shot.querySelectorAll<HTMLElement>('.board-beats > li')];
  const isLater = (cell: HTMLElement): boolean => {
    const { left, top, width, bottom } = cell.getBoundingClientRect();
    const isAbove = clientY < top && top > cells[0].getBoundingClientRect().top;
    return isAbove || (clientY < bottom && clientX < left + width / 2);
  };
  const next = cells.find(isLater) ?? cells.at(-1) ?? shot;
  const { left, top, height } = next.getBoundingClientRect();
  return {
    shotId: shot.dataset.shot!,
    place: cells.slice(0, cells.indexOf(next)).filter(({ dataset }) => dataset.beat !== id).length,
    mark: { left: left - HALF_GAP_PIXELS - MARK_PIXELS / 2, top, width: MARK_PIXELS, height },
  };
}

export function landingPlace(board: Element, { kind, id }: CardItem, pointer: Pointer): Landing {
  return (kind === 'shot' ? shotLanding : beatLanding)(board, pointer, id);
}
