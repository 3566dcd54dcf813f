import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { type ContextHandlers, KeptPicture, useDrawer } from '../../../base/viewport/KeptPicture';
import { PuppetPainter, type PuppetPicture } from './PuppetPainter';

interface Props {
  readonly label: string;
  readonly picture: PuppetPicture;
  readonly isBusy: boolean;
}

function Canvas({ label, picture, isBusy, ...mishaps }: Props & ContextHandlers): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useDrawer(canvas, mishaps, (element) => new PuppetPainter(element));
  useLayoutEffect(() => painter?.draw(picture), [painter, picture]);
  return (
    <canvas ref={canvas} role="img" aria-label={label} aria-busy={isBusy || !painter} data-live={Boolean(painter)} />
  );
}

export function PuppetCanvas(props: Props): ReactNode {
  return <KeptPicture>{(mishaps) => <Canvas {...props} {...mishaps} />}</KeptPicture>;
}
