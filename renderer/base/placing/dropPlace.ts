import { type RefObject, useEffect, useRef } from 'react';
import type { Pointer } from '../controls/drag';

/** Where something that is dropped goes. What is left out takes its usual value. */
export interface DropPlace {
  /** Seconds from the start of the piece. */
  readonly time?: number;
  /** As a beat's `x` and `y`. */
  readonly x?: number;
  readonly y?: number;
  /** In the Puppets workspace: pictures join the current puppet, or the part that is chosen. */
  readonly joins?: 'parts' | 'states';
}

type Locate = (pointer: Pointer) => DropPlace;

const zones = new Map<Element, Locate>();

/** Makes an element say where a gesture, preset or file that is dropped on it goes. */
export function useDropPlace(element: RefObject<Element | null>, locate: Locate): void {
  const latest = useRef(locate);
  useEffect(() => void (latest.current = locate));
  useEffect(() => {
    const zone = element.current!;
    zones.set(zone, (pointer) => latest.current(pointer));
    return () => void zones.delete(zone);
  }, [element]);
}

/** The zone under the pointer, if there is one, and the place in it. */
export function dropPlaceAt(pointer: Parameters<Locate>[0]): { zone: Element; place: DropPlace } | undefined {
  const under = document.elementFromPoint(pointer.clientX, pointer.clientY);
  const found = [...zones].find(([zone]) => zone.contains(under));
  return found && { zone: found[0], place: found[1](pointer) };
}
