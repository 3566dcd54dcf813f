import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '../i18n/translate';
import { Preview, usePreview } from './Preview';

/** A driver that has just been reset needs a moment before it gives a new context. */
const RESTART_MS = 400;
/** A context that is lost more often than this would only be lost again. */
const MOST_LOSSES = { count: 4, withinMs: 20_000 };

interface CanvasProps {
  onLost(): void;
  onFailure(reason: string): void;
}

function Canvases({ onLost, onFailure }: CanvasProps): ReactNode {
  const [canvas, replay] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const handlers = useRef({ onLost, onFailure });
  const [isLive, setLive] = useState(false);
  const isComplete = usePreview((state) => state.isComplete);

  useEffect(() => {
    let [preview, timer]: [Preview?, number?] = [];
    const listening = new AbortController();
    const restartSoon = (): void => {
      setLive(false);
      timer = window.setTimeout(handlers.current.onLost, RESTART_MS);
    };
    canvas.current!.addEventListener('webglcontextlost', restartSoon, { signal: listening.signal, once: true });
    try {
      preview = new Preview(canvas.current!, replay.current!);
      setLive(true);
    } catch (error) {
      handlers.current.onFailure((error as Error).message);
    }
    return () => {
      listening.abort();
      clearTimeout(timer);
      preview?.dispose();
    };
  }, [canvas, replay]);

  return (
    <>
      <canvas ref={canvas} role="img" aria-label={t('Preview')} aria-busy={!isLive || !isComplete} data-live={isLive} />
      <canvas ref={replay} hidden aria-hidden />
    </>
  );
}

/** The frame at the playhead. A lost context is replaced, canvas and all, since a browser may never give it back. */
export function Picture(): ReactNode {
  const [losses, setLosses] = useState<readonly number[]>([]);
  const [failure, setFailure] = useState<string>();
  const recent = losses.filter((time) => time > losses[losses.length - 1] - MOST_LOSSES.withinMs);
  const reason = recent.length > MOST_LOSSES.count ? t('The graphics driver keeps being reset.') : failure;
  if (reason === undefined) {
    const onLost = (): void => setLosses((before) => [...before, performance.now()]);
    return <Canvases key={losses.length} onLost={onLost} onFailure={setFailure} />;
  }
  return (
    <div className="picture-failure" role="alert" onPointerDown={(event) => event.stopPropagation()}>
      <h2>{t('The picture cannot be drawn')}</h2>
      <p>{t(reason)}</p>
      <p>{t('Update the graphics driver, or turn on hardware acceleration. You can still edit and save the piece.')}</p>
      <button className="button" onClick={() => (setLosses([]), setFailure(undefined))}>
        {t('Try Again')}
      </button>
    </div>
  );
}
