import type { Translate } from '../../basics/i18n/english';
import { clamp } from '../../basics/math/scalar';
import type { Piece } from '../../piece/schema';
import { pieceDuration } from '../../piece/timing';
import type { Finding, Measures, Rule } from './rule';
import { RULES } from './rules';

export interface Remark extends Finding {
  /** Its rule's name and its subject's id, so that it lasts through edits. */
  readonly id: string;
  readonly rule: Rule;
}

const rounded = (value: number): number => Number(value.toFixed(3));

/** Every remark that a piece earns, dismissed ones too, in order of time. */
export function critique(piece: Piece, measures: Measures, t: Translate): Remark[] {
  const end = pieceDuration(piece);
  const remarks = RULES.flatMap((rule) =>
    Array.from(rule.judge({ piece, ...measures }, t), (finding): Remark => {
      const id = finding.subject.id === undefined ? rule.name : `${rule.name}:${finding.subject.id}`;
      const [time, figure] = [clamp(finding.time, 0, end), finding.figure].map(rounded);
      return { ...finding, time, figure, id, rule };
    }),
  );
  return remarks.sort((a, b) => a.time - b.time);
}
