import { merged } from '../../piece/edits/change';
import { LIMITS } from '../../piece/limits';
import type { Piece } from '../../piece/schema';
import type { Remark } from './critique';

/** Parts the remarks that stand from those that `piece.dismissedRemarks` overrules. */
export function sortOutRemarks(
  all: readonly Remark[],
  ids?: readonly string[],
): Record<'remarks' | 'dismissed', Remark[]> {
  const overruled = new Set(ids);
  const isDismissed = ({ id, rule }: Remark): boolean => overruled.has(id) || overruled.has(rule.name);
  return { remarks: all.filter((remark) => !isDismissed(remark)), dismissed: all.filter(isDismissed) };
}

function withDismissed(piece: Piece, ids: string[]): Piece {
  return ids.length > LIMITS.beats ? piece : merged(piece, { dismissedRemarks: ids.length ? ids : undefined });
}

/** A rule's name in place of a remark's id dismisses all that the rule finds, now or later. */
export function dismissRemarks(piece: Piece, ids: readonly string[]): Piece {
  return withDismissed(piece, [...new Set([...(piece.dismissedRemarks ?? []), ...ids])]);
}

export function restoreRemarks(piece: Piece, ids: readonly string[]): Piece {
  const restored = new Set(ids);
  return withDismissed(piece, piece.dismissedRemarks?.filter((id) => !restored.has(id)) ?? []);
}
