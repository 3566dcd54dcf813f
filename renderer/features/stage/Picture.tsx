import { type ReactNode, useRef } from 'react';
import { t } from '../../base/i18n/translate';
import { usePreview } from '../../base/playback/previewState';
import { KeptPicture, type ContextHandlers, useDrawer } from '../../base/viewport/KeptPicture';
import { Preview } from './Preview';

function Canvases(mishaps: ContextHandlers): ReactNode {
  const [canvas, replay] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const isLive = useDrawer(canvas, mishaps, (element) => new Preview(element, replay.current!)) !== undefined;
  const isComplete = usePreview((state) => state.isComplete);
  return (
    <>
      <canvas ref={canvas} role="img" aria-label={t('Preview')} aria-busy={!isLive || !isComplete} data-live={isLive} />
      <canvas ref={replay} hidden aria-hidden />
    </>
  );
}

/** The frame at the playhead. */
export function Picture(): ReactNode {
  return <KeptPicture>{(mishaps) => <Canvases {...mishaps} />}</KeptPicture>;
}
