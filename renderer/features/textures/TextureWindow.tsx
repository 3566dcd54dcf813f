import { type TextureSettings, tilesSeamlessly } from '@moyun/core/craft';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { useSize } from '../../base/controls/useSize';
import { useWheel } from '../../base/controls/useWheel';
import { useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { FITTED, pannedTo } from '../../base/viewport/viewport';
import { afterWheel, dragViewport } from '../stage/navigation';
import { showSwatch, tileBox } from './showSwatch';
import { GROWING_VIEWS } from './swatch';
import { changeTextureViewport, SQUARE, useTextureView, zoomTexture } from './textureView';
import { DRAFT_SIDE, useSwatch } from './useSwatch';

/** Few sizes, so that zooming seldom needs another picture. */
const SIDES = [512, 768, 1024, 1536, 2048, 4096];
const PAN_PIXELS = 60;

function panBy(x: number, y: number): void {
  changeTextureViewport((viewport) => pannedTo(viewport, SQUARE, [viewport.pan[0] + x, viewport.pan[1] + y]));
}

function panByDrag(press: PointerEvent): void {
  const { pan } = useTextureView.getState().viewport;
  dragViewport(press, pan, (change) => changeTextureViewport((viewport) => change(viewport, SQUARE)));
}

const KEYS: Record<string, (() => void) | undefined> = {
  '=': () => zoomTexture(1),
  '+': () => zoomTexture(1),
  '-': () => zoomTexture(-1),
  '0': () => changeTextureViewport(() => FITTED),
  ArrowLeft: () => panBy(PAN_PIXELS, 0),
  ArrowRight: () => panBy(-PAN_PIXELS, 0),
  ArrowUp: () => panBy(0, PAN_PIXELS),
  ArrowDown: () => panBy(0, -PAN_PIXELS),
};

function handleKey(event: KeyboardEvent): void {
  if (KEYS[event.key]) event.preventDefault();
  KEYS[event.key]?.();
}

/** Looks onto a texture, which may be zoomed, panned and tiled. A rough picture comes first. */
export function TextureWindow({ texture }: { texture: TextureSettings }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = useSize(canvas);
  const { view, isTiled, light, progress, viewport } = useTextureView();
  const isDragging = useDocument(({ base }) => base !== null);
  const pixels = tileBox(viewport, isTiled).width * devicePixelRatio;
  const side = SIDES.find((each) => each >= pixels) ?? SIDES[SIDES.length - 1];
  const request = {
    texture,
    view,
    ...(GROWING_VIEWS.includes(view) && { progress }),
    ...(view === 'relief' && { light }),
  };
  const sides = isDragging || !viewport.room.width ? [DRAFT_SIDE] : [DRAFT_SIDE, side];
  const { swatch, failure, isCurrent } = useSwatch(sides.map((side) => ({ ...request, side })));

  useLayoutEffect(() => changeTextureViewport(() => ({ room })), [room]);
  useLayoutEffect(() => showSwatch(canvas.current!, swatch, viewport, isTiled), [swatch, viewport, isTiled]);
  useWheel(canvas, (event) =>
    changeTextureViewport((now) => afterWheel(now, SQUARE, event, [event.offsetX, event.offsetY])),
  );

  const remark = isTiled && !tilesSeamlessly(texture) && t('End grain has a centre, so its edges do not join.');
  return (
    <div
      className="texture-window"
      role="application"
      aria-label={t('Texture')}
      aria-description={t('Drag or use the arrow keys to move it. Plus and minus zoom, and 0 fits it.')}
      tabIndex={0}
      onPointerDown={panByDrag}
      onKeyDown={handleKey}
    >
      <canvas ref={canvas} role="img" aria-label={t('Texture preview')} aria-busy={!isCurrent} />
      <p className="stage-hint">
        <span role="status">
          {failure ? t('The texture could not be made: {reason}', { reason: failure }) : remark}
        </span>
      </p>
    </div>
  );
}
