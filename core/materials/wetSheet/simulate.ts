import type { PaperKind } from '../../piece/papers';
import type { Box } from './cells';
import { Currents } from './Currents';
import { Drips } from './Drips';
import { Lanes } from './Lanes';
import { type Mixed, type Probe, Source, type WetMark } from './Source';
import { BRIMMING, Water } from './Water';

/** Whatever wets or drips must lie this many cells within the sheet. */
export const SHEET_MARGIN = 24;

export interface WetSheet {
  readonly box: Box;
  readonly paper: PaperKind;
  /** In the order in which they begin. */
  readonly marks: readonly WetMark[];
  /** Nothing later is ever seen. */
  readonly lastKey: number;
  /** On the steepest sheet, in cells. */
  readonly longestDrip: number;
  /** Called for each key in turn. Hands `take` the marks that have changed, each as it would be drawn alone, in order. */
  probe(key: number, take: (mark: number, probe: Probe) => void): void;
}

/** Runs a sheet until its last mark is dry. What happens by some key owes nothing to the marks that begin later. */
export function simulate({ box, paper, marks, lastKey, longestDrip, probe }: WetSheet): (Mixed | undefined)[] {
  const water = new Water(box, paper);
  const lanes = new Lanes(water);
  const [currents, drips] = [new Currents(water, lanes), new Drips(water, longestDrip)];
  const [live, mixed] = [new Map<number, Source>(), marks.map((): Mixed | undefined => undefined)];
  for (let key = Math.ceil(marks[0].begins), next = 0; next < marks.length || live.size; key++) {
    for (; marks[next]?.begins <= key; next++) {
      live.set(next, new Source(marks[next], currents));
      water.drying = BRIMMING / marks[next].wetSeconds;
      water.tilt = marks[next].tilt;
    }
    probe(key, (index, probed) => live.get(index)?.pour(key, probed));
    const sources = [...live.values()];
    water.spreadStir();
    lanes.grow();
    for (const source of sources) source.melt(key);
    water.run();
    currents.update();
    drips.advance(sources.flatMap(({ clouds }) => clouds.filter((cloud) => cloud !== undefined)));
    for (const source of sources) source.advance(key);
    currents.clear();
    water.dry();
    for (const [index, source] of live) {
      if (key + 1 <= Math.min(source.mark.ends, lastKey)) continue;
      mixed[index] = source.finish(key);
      live.delete(index);
    }
  }
  return mixed;
}
