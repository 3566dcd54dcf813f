import { create } from 'zustand';
import { dropPlaceAt } from './dropPlace';

interface Hover {
  readonly label: string;
  readonly clientX: number;
  readonly clientY: number;
  readonly target: ReturnType<typeof dropPlaceAt>;
}

/** What is being dragged over the studio, if anything. */
export const useHover = create<{ hover?: Hover }>(() => ({}));

export function showHover(label: string, pointer: MouseEvent): void {
  useHover.setState({
    hover: { label, clientX: pointer.clientX, clientY: pointer.clientY, target: dropPlaceAt(pointer) },
  });
}

export function endHover(): void {
  useHover.setState({ hover: undefined });
}
