import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { ClipShape } from './clipShape';

interface Speck {
  readonly shape: ClipShape;
  readonly row: number;
}

interface Props {
  readonly specks: readonly Speck[];
  readonly selected: ReadonlySet<string>;
  readonly scale: number;
  readonly from: number;
  readonly to: number;
  readonly rowPixels: number;
  readonly count: number;
}

/** Changing colour costs more than drawing, so specks of one colour are drawn together. */
function byTone(specks: readonly Speck[], selected: ReadonlySet<string>): Map<string, Speck[]> {
  const groups = new Map<string, Speck[]>();
  for (const speck of specks) {
    const { id, muted, tone: own } = speck.shape;
    const tone = selected.has(id) ? 'selected' : muted ? 'muted' : own;
    if (!groups.has(tone)) groups.set(tone, []);
    groups.get(tone)!.push(speck);
  }
  return groups;
}

/** Clips too small and too many to be elements. The style sheet gives each tone's colour as `--speck-TONE`. */
export function Specks({ specks, selected, scale, from, to, rowPixels, count }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = useRef(new Map<string, string>());
  const [left, width, height] = [Math.floor(from * scale), Math.ceil((to - from) * scale), count * rowPixels];
  const density = devicePixelRatio;
  const toDevice = (pixels: number): number => Math.round(pixels * density);

  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d', { willReadFrequently: true })!;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    const speckHeight = toDevice(rowPixels - Math.min(3, rowPixels / 5));
    for (const [tone, alike] of byTone(specks, selected)) {
      const known = colours.current;
      if (!known.has(tone)) known.set(tone, getComputedStyle(context.canvas).getPropertyValue(`--speck-${tone}`));
      context.fillStyle = known.get(tone)!;
      for (const { shape, row } of alike) {
        const speckWidth = toDevice(Math.max(1, shape.duration * scale - 1));
        context.fillRect(toDevice(shape.start * scale - left), toDevice(row * rowPixels), speckWidth, speckHeight);
      }
    }
  });

  return (
    <canvas
      ref={canvas}
      className="specks"
      width={toDevice(width)}
      height={toDevice(height)}
      style={{ left, width, height }}
      aria-hidden
    />
  );
}
