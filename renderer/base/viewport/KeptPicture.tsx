import { Fragment, type ReactNode, type RefObject, useEffect, useRef, useState } from 'react';
import { t } from '../i18n/translate';

/** A driver that has just been reset needs a moment before it gives a new context. */
const RESTART_MS = 400;
/** A context that is lost more often than this would only be lost again. */
const MOST_LOSSES = { count: 4, withinMs: 20_000 };

export interface ContextHandlers {
  onLost(): void;
  onFailure(reason: string): void;
}

/** Makes what draws on a canvas, once, and gives it for as long as its context lives. */
export function useDrawer<Drawer extends { dispose(): void }>(
  canvas: RefObject<HTMLCanvasElement | null>,
  mishaps: ContextHandlers,
  create: (canvas: HTMLCanvasElement) => Drawer,
): Drawer | undefined {
  const first = useRef({ ...mishaps, create });
  const [live, setLive] = useState<Drawer>();
  useEffect(() => {
    let [drawer, timer]: [Drawer?, number?] = [];
    const listening = new AbortController();
    const restartSoon = (): void => {
      setLive(undefined);
      timer = window.setTimeout(first.current.onLost, RESTART_MS);
    };
    canvas.current!.addEventListener('webglcontextlost', restartSoon, { signal: listening.signal, once: true });
    try {
      setLive((drawer = first.current.create(canvas.current!)));
    } catch (error) {
      first.current.onFailure((error as Error).message);
    }
    return () => {
      listening.abort();
      clearTimeout(timer);
      drawer?.dispose();
    };
  }, [canvas]);
  return live;
}

/** Replaces a lost context, canvas and all, since a browser may never give it back. With none to be had, says so. */
export function KeptPicture({ children }: { children(mishaps: ContextHandlers): ReactNode }): ReactNode {
  const [losses, setLosses] = useState<readonly number[]>([]);
  const [failure, setFailure] = useState<string>();
  const recent = losses.filter((time) => time > losses[losses.length - 1] - MOST_LOSSES.withinMs);
  const reason = recent.length > MOST_LOSSES.count ? t('The graphics driver keeps being reset.') : failure;
  if (reason === undefined) {
    const onLost = (): void => setLosses((before) => [...before, performance.now()]);
    return <Fragment key={losses.length}>{children({ onLost, onFailure: setFailure })}</Fragment>;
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
