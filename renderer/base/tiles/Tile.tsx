import type { Piece } from '@moyun/core';
import { type ReactNode, useMemo } from 'react';
import { Section, type SectionProps } from '../controls/Section';
import { dragFromLibrary } from '../placing/dragFromLibrary';
import type { DropPlace } from '../placing/dropPlace';
import { useBlankPiece } from '../thumbnails/blankPiece';
import { Thumbnail } from '../thumbnails/Thumbnail';
import type { Sample } from '../thumbnails/thumbnailQueue';

/** The library's pictures wait for those of the piece itself. */
const RANK = 2;

/** Tiles take the open piece's paper and colours, but keep their own shape. */
export function useTilePiece(): Piece {
  const blank = useBlankPiece();
  return useMemo(() => ({ ...blank, width: 1920, height: 1080 }), [blank]);
}

export function TilePicture({ sample, rank = RANK }: { sample: Sample; rank?: number }): ReactNode {
  return <Thumbnail sample={sample} rank={rank} />;
}

interface Props {
  readonly label: string;
  readonly help: string;
  /** Its picture. */
  readonly children: ReactNode;
  /** A click gives no place. */
  onUse(place?: DropPlace): void;
}

export function Tile({ label, help, children, onUse }: Props): ReactNode {
  return (
    <button className="tile" title={help} onClick={() => onUse()} {...dragFromLibrary(label, onUse)}>
      {children}
      <span>{label}</span>
    </button>
  );
}

export function TileGroup(props: SectionProps): ReactNode {
  return <Section {...props} className="shelf" />;
}
