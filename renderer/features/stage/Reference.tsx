import { sourceUses } from '@moyun/core';
import { decodeShape } from '@moyun/core/picture';
import { type ReactNode, useEffect, useRef } from 'react';
import { currentPiece, useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { type FileProblem, showFileProblems, useSources } from '../../base/sources/sources';
import { useStage } from './stageStore';

const LONG_SIDE_PIXELS = 1920;

function showProblems(problems: readonly FileProblem[]): void {
  showFileProblems('reference', 'The reference picture cannot be shown', problems);
}

/** The picture to trace over, fitted inside the frame. */
export function Reference(): ReactNode {
  const { source, opacity } = useDocument(({ piece }) => piece.reference) ?? {};
  const sources = useSources((state) => state.sources);
  const isShown = useStage((state) => state.showsReference);
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    if (!source) return;
    let element = canvas.current;
    decodeShape(sources, source, LONG_SIDE_PIXELS).then(
      ({ width, height, rgba }) => {
        if (!element) return;
        const context = Object.assign(element, { width, height }).getContext('2d')!;
        context.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
      },
      ({ message }: Error) => {
        const use = sourceUses(currentPiece()).find(({ path }) => path[0] === 'reference');
        if (element) showProblems([{ severity: 'warning', message, use }]);
      },
    );
    return () => {
      element = null;
      showProblems([]);
    };
  }, [source, sources]);

  if (!source) return null;
  return (
    <canvas
      key={source}
      ref={canvas}
      className="reference"
      role="img"
      aria-label={t('Reference picture')}
      hidden={!isShown}
      style={{ opacity }}
    />
  );
}
