import { type Beat, Family, type Shot } from '@moyun/core';

/** A mark, or the heading of one run of a group's beats. */
export interface LayerRow {
  /** No two rows share it, though the headings of one group share a beat. */
  readonly key: string;
  readonly beat: Beat;
  /** The heading that it is under. */
  readonly under?: LayerRow;
  readonly depth: number;
  /** Which of its group's headings it is, from 1. */
  readonly run: number;
  /** Undefined for what holds nothing. */
  readonly isOpen?: boolean;
  /** The marks that it stands for, top first. */
  readonly marks: Beat[];
  /** The rows of its level under the same heading, itself too, and its place among them from 1. */
  readonly peers: LayerRow[];
  readonly place: number;
}

/**
 * A shot's beats, top first, with all its groups unfolded or only some. A group whose beats are not neighbours has a
 * heading for each run of them.
 */
export function layerRows(shot: Pick<Shot, 'beats'>, unfolded?: ReadonlySet<string>): LayerRow[] {
  const family = Family.of(shot);
  const rows: LayerRow[] = [];
  const runs = new Map<Beat, number>();
  const levels = new Map<LayerRow | undefined, LayerRow[]>();
  // A group's own place in the list stacks nothing.
  for (const mark of shot.beats.filter((beat) => !family.childrenOf(beat).length).reverse()) {
    let under: LayerRow | undefined;
    for (const [depth, beat] of [mark, ...family.ancestorsOf(mark)].reverse().entries()) {
      const peers = levels.get(under) ?? levels.set(under, []).get(under)!;
      if (peers.at(-1)?.beat !== beat) {
        const run = (runs.get(beat) ?? 0) + 1;
        const isOpen = beat === mark ? undefined : (unfolded?.has(beat.id) ?? true);
        runs.set(beat, run);
        peers.push({
          key: `${run} ${beat.id}`,
          beat,
          under,
          depth,
          run,
          isOpen,
          marks: [],
          peers,
          place: peers.length + 1,
        });
        rows.push(peers.at(-1)!);
      }
      under = peers.at(-1)!;
      under.marks.push(mark);
      if (!under.isOpen) break;
    }
  }
  return rows;
}

/** A row and the headings that it is under, outermost first. */
export function rowsDownTo(row: LayerRow | undefined): LayerRow[] {
  return row ? [...rowsDownTo(row.under), row] : [];
}
