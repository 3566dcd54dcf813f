import type { MouseEvent, PointerEvent } from 'react';
import { drag } from '../controls/drag';
import type { DropPlace } from './dropPlace';
import { endHover, showHover, useHover } from './hover';

let wasCancelled = false;

/** Props that let a button be dragged onto the stage, the timeline or the storyboard. */
export function dragFromLibrary(
  label: string,
  onDrop: (place: DropPlace) => void,
): { onPointerDown(press: PointerEvent): void; onClickCapture(click: MouseEvent): void } {
  return {
    onPointerDown(press) {
      wasCancelled = false;
      drag(press, ({ event }) => showHover(label, event), {
        cursor: 'grabbing',
        onEnd(outcome) {
          const target = useHover.getState().hover?.target;
          endHover();
          wasCancelled = outcome === 'cancel';
          if (outcome === 'drop' && target) onDrop(target.place);
        },
      });
    },
    // After Escape, letting go over the button must not press it.
    onClickCapture: (click) => void (wasCancelled && click.detail > 0 && click.stopPropagation()),
  };
}
