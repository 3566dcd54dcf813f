import { beatResource } from '../../piece/resources';
import { findBeat } from '../../piece/timing';
import type { Evidence, Finding } from './rule';

/** The worst moment of each audited beat, in the piece's time and with its part's name. */
export function* puppetExtremes(
  { piece, audits = {} }: Evidence,
  kind: 'flipped' | 'stretch',
): Generator<Omit<Finding, 'message'> & { readonly part: string }> {
  for (const [id, { [kind]: extreme }] of Object.entries(audits)) {
    const found = findBeat(piece, id);
    if (!found || !extreme) continue;
    const part =
      beatResource(piece, 'puppets', found.beat)?.parts.find((other) => other.id === extreme.part)?.name ||
      extreme.part;
    const time = found.start + found.beat.start + extreme.time;
    yield { subject: { kind: 'beat', id }, time, figure: extreme.figure, part };
  }
}
