import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { KeptPicture, type Mishaps, useDrawer } from '../../../base/viewport/KeptPicture';
import { BenchPainter, type BenchPicture } from './BenchPainter';

interface Props {
  readonly label: string;
  readonly picture: BenchPicture;
  readonly isBusy: boolean;
}

function Canvas({ label, picture, isBusy, ...mishaps }: Props & Mishaps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useDrawer(canvas, mishaps, (element) => new BenchPainter(element));
  useLayoutEffect(() => painter?.draw(picture), [painter, picture]);
  return (
    <canvas ref={canvas} role="img" aria-label={label} aria-busy={isBusy || !painter} data-live={Boolean(painter)} />
  );
}

export function BenchCanvas(props: Props): ReactNode {
  return <KeptPicture>{(mishaps) => <Canvas {...props} {...mishaps} />}</KeptPicture>;
}
