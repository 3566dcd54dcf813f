import { frameAt, frameCount, pieceDuration } from '@moyun/core';
import { Pause, Play } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { CommandButton } from '../commands/CommandButton';
import { useDocument } from '../document/documentStore';
import { t } from '../i18n/translate';
import { useFrame } from './frameLoop';
import { timecode } from './timecode';
import { transport, useTransport } from './transport';

function Timecode(): ReactNode {
  const fps = useDocument(({ piece }) => piece.fps);
  const frames = useDocument(({ piece }) => frameCount(pieceDuration(piece), piece.fps));
  const speed = useTransport((state) => state.speed);
  const readout = useRef<HTMLSpanElement>(null);
  useFrame(() => {
    const text = timecode(frameAt(transport.time, fps), fps);
    if (readout.current!.textContent !== text) readout.current!.textContent = text;
  });
  return (
    <p className="timecode" title={t('Minutes, seconds and frames')}>
      <span ref={readout} role="timer" aria-label={t('Time')} /> / {timecode(frames, fps)}
      {speed !== 1 && <output aria-label={t('Speed')}>{`${speed}×`.replace('-', '−')}</output>}
    </p>
  );
}

export function TransportBar(): ReactNode {
  const playing = useTransport((state) => state.playing);
  return (
    <div className="transport" role="group" aria-label={t('Transport')}>
      <CommandButton id="loop" />
      <div className="transport-buttons">
        <CommandButton id="goToStart" />
        <CommandButton id="previousFrame" />
        <CommandButton id="play" icon={playing ? Pause : Play} label={playing ? 'Pause' : 'Play'} data-main />
        <CommandButton id="nextFrame" />
        <CommandButton id="goToEnd" />
      </div>
      <Timecode />
    </div>
  );
}
