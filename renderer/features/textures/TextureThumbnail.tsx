import type { TextureSettings, TextureSize } from '@moyun/core/craft';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useIsVisible } from '../../base/controls/useIsVisible';
import { imageOf, type SwatchView } from './swatch';
import { useSwatch } from './useSwatch';

const SIDE = 288;

interface Props {
  readonly texture: TextureSettings;
  readonly view?: SwatchView;
  /** Shows what an export of this size holds. */
  readonly size?: TextureSize;
  /** Lower goes first. The preview has 0. */
  readonly rank?: number;
}

/** A small picture of a texture, painted once it is in sight. */
export function TextureThumbnail({ texture, view = 'colour', size, rank = 1 }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isVisible = useIsVisible(canvas);
  const shape = size?.refit ? size : undefined;
  const { swatch, isCurrent } = useSwatch(isVisible ? [{ texture, side: SIDE, shape, view }] : [], rank);
  useLayoutEffect(() => {
    if (!swatch) return;
    const image = imageOf(swatch);
    Object.assign(canvas.current!, { width: image.width, height: image.height })
      .getContext('2d')!
      .putImageData(image, 0, 0);
  }, [swatch]);
  return (
    <canvas
      ref={canvas}
      className="thumbnail texture-thumbnail"
      width={SIDE}
      height={SIDE}
      style={
        size && { aspectRatio: size.width / size.height, width: `${100 * Math.min(1, size.width / size.height)}%` }
      }
      aria-hidden
      data-waiting={isVisible && !isCurrent}
    />
  );
}
