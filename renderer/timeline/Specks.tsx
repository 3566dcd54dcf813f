import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { ClipShape } from './clipShape';

const MUTED_OPACITY = 0.4;

interface Props {
  readonly specks: readonly { readonly shape: ClipShape; readonly row: number }[];
  readonly selected: ReadonlySet<string>;
  readonly scale: number;
  readonly from: number;
  readonly to: number;
  readonly rowPixels: number;
  readonly count: number;
}

/** Clips too small and too many to be elements. The style sheet gives each tone's colour as `--speck-TONE`. */
export function Specks({ specks, selected, scale, from, to, rowPixels, count }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = useRef(new Map<string, string>());
  const [left, width, height] = [Math.floor(from * scale), Math.ceil((to - from) * scale), count * rowPixels];
  const toDevice = (pixels: number): number => Math.round(pixels * devicePixelRatio);

  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d', { willReadFrequently: true })!;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    const known = colours.current;
    for (const { shape, row } of specks) {
      const tone = selected.has(shape.id) ? 'selected' : shape.tone.split(' ').at(-1)!;
      if (!known.has(tone)) known.set(tone, getComputedStyle(context.canvas).getPropertyValue(`--speck-${tone}`));
      context.fillStyle = known.get(tone)!;
      context.globalAlpha = shape.muted ? MUTED_OPACITY : 1;
      const size = [Math.max(1, shape.duration * scale - 1), rowPixels - Math.min(3, rowPixels / 5)].map(toDevice);
      context.fillRect(toDevice(shape.start * scale - left), toDevice(row * rowPixels), size[0], size[1]);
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
