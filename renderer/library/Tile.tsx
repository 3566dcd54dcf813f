import type { Piece } from '@moyun/core';
import { type ReactNode, useMemo } from 'react';
import { useBlankPiece } from '../thumbnails/samples';
import { Thumbnail } from '../thumbnails/Thumbnail';
import type { Sample } from '../thumbnails/thumbnailQueue';

/** The library's pictures wait for those of the piece itself. */
const RANK = 2;

/** Tiles take the open piece's paper and colours, but keep their own shape. */
export function useTilePiece(): Piece {
  const blank = useBlankPiece();
  return useMemo(() => ({ ...blank, width: 1920, height: 1080 }), [blank]);
}

interface Props {
  readonly label: string;
  readonly help: string;
  readonly sample: Sample;
  onChoose(): void;
}

export function Tile({ label, help, sample, onChoose }: Props): ReactNode {
  return (
    <button className="tile" title={help} onClick={onChoose}>
      <Thumbnail sample={sample} rank={RANK} />
      <span>{label}</span>
    </button>
  );
}

export function Shelf({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <section className="shelf" aria-label={label}>
      <h3>{label}</h3>
      {children}
    </section>
  );
}
