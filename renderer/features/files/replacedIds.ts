import type { Piece } from '@moyun/core';

interface Item {
  readonly id: string;
}

function itemsOf({ shots, tracks, cues, markers }: Piece): Item[] {
  return [...shots, ...shots.flatMap(({ beats }) => beats), ...tracks, ...cues, ...markers];
}

/** All but what cutting and pasting changes. Fields are sorted, since the clipboard gives them in its own order. */
function essenceOf(item: Item): string {
  const fields = Object.entries({ ...item, start: 0, time: 0, locked: false });
  return JSON.stringify(fields.filter(([, value]) => value !== undefined).sort(([a], [b]) => a.localeCompare(b)));
}

/** The ids that were freed by a deletion in these steps, and have since gone to other things. */
export function replacedIds(steps: readonly Piece[]): string[] {
  const lastSeen = new Map<string, { item: Item; step: number }>();
  const replaced = new Set<string>();
  for (const [step, piece] of steps.entries()) {
    for (const item of itemsOf(piece)) {
      const last = lastSeen.get(item.id);
      if (last && last.step < step - 1 && essenceOf(last.item) !== essenceOf(item)) replaced.add(item.id);
      lastSeen.set(item.id, { item, step });
    }
  }
  return [...replaced];
}
