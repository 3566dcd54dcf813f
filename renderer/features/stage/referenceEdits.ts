import { type Piece, REFERENCE_SETTINGS, updatePiece } from '@moyun/core';
import { type Edit, edit } from '../../base/document/documentStore';
import { chooseSource } from '../../base/sources/sources';
import { useStage } from './stageStore';

/** With no source, the piece has no reference. */
export function setReference(changes: Partial<NonNullable<Piece['reference']>>): Edit {
  return (piece) => {
    const reference = { source: '', opacity: REFERENCE_SETTINGS.opacity.default, ...piece.reference, ...changes };
    return updatePiece(piece, { reference: reference.source ? reference : undefined });
  };
}

export function chooseReference(): Promise<void> {
  return chooseSource('picture', (source) => {
    edit(setReference({ source }));
    useStage.setState({ showsReference: true });
  });
}
