import type { Translate } from '../../basics/i18n/english';
import { clamp } from '../../basics/math/scalar';
import type { Piece } from '../../piece/schema';
import { findBeat, pieceDuration, shotAt } from '../../piece/timing';
import { shotLabel } from '../storyboard/labels';
import type { Finding, Measures, Rule } from './rule';
import { RULES } from './rules';

export interface Remark extends Finding {
  /** Its rule's name and its subject's id, so that it lasts through edits. */
  readonly id: string;
  readonly rule: Rule;
  /** For one about a beat or a cue. */
  readonly shot?: { readonly id: string; readonly label: string };
}

const rounded = (value: number): number => Number(value.toFixed(3));

function shotOf(piece: Piece, { subject, time }: Finding, t: Translate): Remark['shot'] {
  if (subject.kind !== 'beat' && subject.kind !== 'cue') return undefined;
  const placed = findBeat(piece, subject.id) ?? shotAt(piece, time);
  return { id: placed.shot.id, label: shotLabel(placed, t) };
}

/** Every remark that a piece earns, in order of time and before any is overruled or folded. */
export function critique(piece: Piece, measures: Measures, t: Translate): Remark[] {
  const end = pieceDuration(piece);
  const remarks = RULES.flatMap((rule) =>
    Array.from(rule.judge({ piece, ...measures }, t), (finding): Remark => {
      const id = finding.subject.id === undefined ? rule.name : `${rule.name}:${finding.subject.id}`;
      const [time, figure] = [clamp(finding.time, 0, end), finding.figure].map(rounded);
      return { ...finding, time, figure, id, rule, shot: shotOf(piece, finding, t) };
    }),
  );
  return remarks.sort((a, b) => a.time - b.time);
}
