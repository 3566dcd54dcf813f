import type { Translate } from '../../basics/i18n/english';
import type { Audit } from '../../library/puppets/beat/auditBeat';
import type { Piece } from '../../piece/schema';
import type { MixMeasures } from './measureMix';
import type { MeasuredFrame } from './planProbes';

/** What only a page can find out. A rule says nothing of what is missing. */
export interface Measures {
  readonly frames: readonly MeasuredFrame[];
  readonly mix?: MixMeasures;
  /** Of each puppet's beat, by its id. */
  readonly audits?: Readonly<Record<string, Audit>>;
}

export interface Evidence extends Measures {
  readonly piece: Piece;
}

export interface Item {
  readonly kind: 'shot' | 'beat' | 'cue';
  readonly id: string;
}

export interface Finding {
  /** What to change. */
  readonly subject: Item | { readonly kind: 'piece' | 'mixer'; readonly id?: undefined };
  /** What it clashes with. */
  readonly other?: Item;
  /** Seconds from the start of the piece. */
  readonly time: number;
  /** What was measured, in the rule's unit. */
  readonly figure: number;
  readonly message: string;
}

export interface Rule {
  /** Stored in pieces, as part of each dismissed remark's id. */
  readonly name: string;
  /** A piece can turn off the rules of the house style. The technical ones find what is a fault in any style. */
  readonly kind: 'style' | 'technical';
  /** In English, which is also the key of its translations. */
  readonly label: string;
  readonly advice: string;
  /** In its place, where many remarks are folded into one. */
  readonly adviceForMany?: string;
  readonly unit: '%' | '%/s' | 'marks' | 'triangles' | 's' | 'LUFS' | 'dB' | 'dBTP' | 'dBFS';
  /** At most one finding for each subject. */
  judge(evidence: Evidence, t: Translate): Iterable<Finding>;
}
