import { type ReactNode, useEffect, useRef, useState } from 'react';
import { fitWithin, type Size, useSize } from '../controls/useSize';
import { useDocument } from '../document/documentStore';
import { t } from '../i18n/translate';
import { TransportBar } from '../playback/TransportBar';
import { MarkOverlay } from './MarkOverlay';
import { Preview, usePreview } from './Preview';
import './stage.css';

function Picture({ width, height }: Size): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [preview, setPreview] = useState<Preview | Error>();
  const isComplete = usePreview((state) => state.isComplete) && preview !== undefined;

  useEffect(() => {
    try {
      const created = new Preview(canvas.current!);
      setPreview(created);
      return () => created.dispose();
    } catch (error) {
      setPreview(error as Error);
    }
  }, []);
  useEffect(() => {
    if (preview instanceof Preview) preview.resize({ width, height });
  }, [preview, width, height]);

  if (preview instanceof Error) {
    return (
      <p role="alert">{t('The picture needs WebGL 2, which did not start: {reason}', { reason: preview.message })}</p>
    );
  }
  return (
    <div className="picture" style={{ width, height }}>
      <canvas ref={canvas} role="img" aria-label={t('Preview')} aria-busy={!isComplete} />
      <MarkOverlay width={width} height={height} />
      {!isComplete && <span className="picture-busy">{t('Preparing ink…')}</span>}
    </div>
  );
}

export function Stage(): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const roomSize = useSize(room);
  const width = useDocument(({ piece }) => piece.width);
  const height = useDocument(({ piece }) => piece.height);
  return (
    <main className="stage" aria-label={t('Stage')}>
      <div className="stage-room" ref={room}>
        {roomSize.width > 0 && <Picture {...fitWithin({ width, height }, roomSize)} />}
      </div>
      <TransportBar />
    </main>
  );
}
