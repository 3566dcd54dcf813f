/** Numbers the regions of like pixels that are joined side by side or one above another, from 0 to `count` - 1. */
export function regionsOf(kinds: Uint8Array, width: number): { labels: Int32Array; count: number } {
  const labels = new Int32Array(kinds.length);
  const parents: number[] = [];
  const rootOf = (label: number): number => {
    while (parents[label] !== label) label = parents[label] = parents[parents[label]];
    return label;
  };
  for (let row = 0; row < kinds.length; row += width) {
    for (let i = row; i < row + width; i++) {
      const startsRun = i === row || kinds[i] !== kinds[i - 1];
      labels[i] = startsRun ? parents.push(parents.length) - 1 : labels[i - 1];
      if (!row || kinds[i] !== kinds[i - width]) continue;
      if (startsRun || kinds[i] !== kinds[i - width - 1]) parents[rootOf(labels[i])] = rootOf(labels[i - width]);
    }
  }
  let count = 0;
  const ofRoots = Int32Array.from(parents, (parent, label) => (parent === label ? count++ : -1));
  const ofRuns = ofRoots.map((_, label) => ofRoots[rootOf(label)]);
  for (let i = 0; i < labels.length; i++) labels[i] = ofRuns[labels[i]];
  return { labels, count };
}
