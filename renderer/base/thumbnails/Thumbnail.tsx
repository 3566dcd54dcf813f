import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useIsVisible } from '../controls/useIsVisible';
import { useSources } from '../sources/sources';
import { requestThumbnail, type Sample } from './thumbnailQueue';

/** A small picture, painted once it is in sight. It keeps the last one until a new `sample` has been painted. */
export function Thumbnail({ sample, rank = 0 }: { sample: Sample; rank?: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const sources = useSources((state) => state.sources);
  const isVisible = useIsVisible(canvas);
  const [painted, setPainted] = useState<{ sample: Sample; sources: unknown }>();
  const isCurrent = painted?.sample === sample && painted.sources === sources;

  useEffect(() => {
    if (!isVisible || isCurrent) return;
    return requestThumbnail({ sample, rank, canvas: canvas.current!, onDone: () => setPainted({ sample, sources }) });
  }, [sample, sources, rank, isVisible, isCurrent]);

  return (
    <canvas
      ref={canvas}
      className="thumbnail"
      aria-hidden
      data-waiting={isVisible && !isCurrent}
      style={{ background: painted ? undefined : sample.piece.palette.paper, opacity: painted ? 1 : 0.12 }}
    />
  );
}
