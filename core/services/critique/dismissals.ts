import type { Translate } from '../../basics/i18n/english';
import { merged } from '../../piece/edits/change';
import { LIMITS } from '../../piece/limits';
import type { Piece } from '../../piece/schema';
import type { Remark } from './critique';
import { type FoldedRemark, foldIdOf, foldRemarks } from './foldRemarks';

/** Any of these in `dismissedRemarks` overrules a remark. */
export const overrulingIds = (remark: Remark): string[] => [remark.id, foldIdOf(remark), remark.rule.name];

/** Folds the remarks that stand, and apart from them those that are dismissed. A style that is off has neither. */
export function sortOutRemarks(
  all: readonly Remark[],
  { dismissedRemarks, houseStyle = true }: Pick<Piece, 'dismissedRemarks' | 'houseStyle'>,
  t: Translate,
): Record<'remarks' | 'dismissed', FoldedRemark[]> {
  const overruled = new Set(dismissedRemarks);
  const isDismissed = (remark: Remark): boolean => overrulingIds(remark).some((id) => overruled.has(id));
  const held = all.filter(({ rule }) => houseStyle || rule.kind === 'technical');
  const standing = held.filter((remark) => !isDismissed(remark));
  return { remarks: foldRemarks(standing, t), dismissed: foldRemarks(held.filter(isDismissed), t) };
}

function withDismissed(piece: Piece, ids: string[]): Piece {
  return ids.length > LIMITS.beats ? piece : merged(piece, { dismissedRemarks: ids.length ? ids : undefined });
}

/** A rule's name, or the id of a folded remark, also dismisses all alike that are found later. */
export function dismissRemarks(piece: Piece, ids: readonly string[]): Piece {
  return withDismissed(piece, [...new Set([...(piece.dismissedRemarks ?? []), ...ids])]);
}

export function restoreRemarks(piece: Piece, ids: readonly string[]): Piece {
  const restored = new Set(ids);
  return withDismissed(piece, piece.dismissedRemarks?.filter((id) => !restored.has(id)) ?? []);
}
