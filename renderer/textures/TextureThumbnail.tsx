import type { TextureSettings } from '@moyun/core/craft';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useIsInSight } from '../controls/useIsInSight';
import { imageOf, type SwatchView } from './swatch';
import './textures.css';
import { useSwatch } from './useSwatch';

const SIDE = 288;

interface Props {
  readonly texture: TextureSettings;
  readonly view?: SwatchView;
  /** Lower goes first. The preview has 0. */
  readonly rank?: number;
}

/** A small picture of a texture, painted once it is in sight. */
export function TextureThumbnail({ texture, view = 'colour', rank = 1 }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isInSight = useIsInSight(canvas);
  const { swatch, isCurrent } = useSwatch(isInSight ? [{ texture, side: SIDE, view }] : [], rank);
  useLayoutEffect(() => {
    if (swatch) canvas.current!.getContext('2d')!.putImageData(imageOf(swatch), 0, 0);
  }, [swatch]);
  return (
    <canvas
      ref={canvas}
      className="thumbnail texture-thumbnail"
      width={SIDE}
      height={SIDE}
      aria-hidden
      data-waiting={isInSight && !isCurrent}
    />
  );
}
