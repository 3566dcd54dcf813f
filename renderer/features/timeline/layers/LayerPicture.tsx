import { findBeat, withHeld } from '@moyun/core';
import { memo, type ReactNode, useEffect, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useDocument } from '../../../base/document/documentStore';
import { useBlankPiece } from '../../../base/thumbnails/blankPiece';
import { layerSample } from '../../../base/thumbnails/layerSample';
import { Thumbnail } from '../../../base/thumbnails/Thumbnail';
import type { Sample } from '../../../base/thumbnails/thumbnailQueue';

/** A row that is only scrolled past is not worth framing a picture for. */
const SETTLE_MS = 200;

/** A mark or a group by itself. It keeps its picture through a drag. */
export const LayerPicture = memo(function LayerPicture({ id }: { id: string }): ReactNode {
  const blank = useBlankPiece();
  const beats = useDocument(
    useShallow(({ base, piece }) => {
      const found = findBeat(base ?? piece, id);
      return found ? withHeld(found.shot, [found.beat]) : [];
    }),
  );
  const [sample, setSample] = useState<Sample>();
  useEffect(() => {
    const timer = setTimeout(() => beats.length && setSample(layerSample(blank, beats, id)), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [blank, beats, id]);
  return <span className="layer-picture">{sample && <Thumbnail sample={sample} />}</span>;
});
