import type { Piece } from '@moyun/core';
import { deliveriesOf, type Delivery, updateDelivery } from '@moyun/core/delivery';
import type { Edit } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';

/** The set that a piece starts with is named in the user's language. */
function withFirstSet(piece: Piece): Piece {
  return piece.deliveries?.length ? piece : updateDelivery(piece, 0, { name: t('Delivery') });
}

export const setsOf = (piece: Piece): readonly Delivery[] => deliveriesOf(withFirstSet(piece));

/** An edit of the sets as `setsOf` gives them. */
export function changingSets(change: Edit): Edit {
  return (piece) => {
    const named = withFirstSet(piece);
    const changed = change(named);
    return changed === named ? piece : changed;
  };
}
