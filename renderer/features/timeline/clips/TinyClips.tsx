import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { ClipShape } from './clipShape';

interface TinyClip {
  readonly shape: ClipShape;
  readonly row: number;
}

interface Props {
  readonly tinyClips: readonly TinyClip[];
  readonly selected: ReadonlySet<string>;
  readonly scale: number;
  readonly from: number;
  readonly to: number;
  readonly rowPixels: number;
  readonly count: number;
}

/** Changing colour costs more than drawing, so clips of one colour are drawn together. */
function byTone(tinyClips: readonly TinyClip[], selected: ReadonlySet<string>): Map<string, TinyClip[]> {
  const groups = new Map<string, TinyClip[]>();
  for (const tinyClip of tinyClips) {
    const { id, muted, colour, tone: own } = tinyClip.shape;
    const tone = selected.has(id) ? 'selected' : muted ? 'muted' : (colour ?? own);
    if (!groups.has(tone)) groups.set(tone, []);
    groups.get(tone)!.push(tinyClip);
  }
  return groups;
}

/** Clips too small and too many to be elements. The style sheet gives each tone's colour as `--speck-TONE`. */
export function TinyClips({ tinyClips, selected, scale, from, to, rowPixels, count }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = useRef(new Map<string, string>());
  const [left, width, height] = [Math.floor(from * scale), Math.ceil((to - from) * scale), count * rowPixels];
  const density = devicePixelRatio;
  const toDevice = (pixels: number): number => Math.round(pixels * density);

  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d', { willReadFrequently: true })!;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    const tinyHeight = toDevice(rowPixels - Math.min(3, rowPixels / 5));
    for (const [tone, alike] of byTone(tinyClips, selected)) {
      const known = colours.current;
      const isColour = tone.startsWith('#');
      if (!isColour && !known.has(tone))
        known.set(tone, getComputedStyle(context.canvas).getPropertyValue(`--speck-${tone}`));
      context.fillStyle = isColour ? tone : known.get(tone)!;
      for (const { shape, row } of alike) {
        const tinyWidth = toDevice(Math.max(1, shape.duration * scale - 1));
        context.fillRect(toDevice(shape.start * scale - left), toDevice(row * rowPixels), tinyWidth, tinyHeight);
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
