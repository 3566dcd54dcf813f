/** Gives every cell that is not `known` the value of a near one that is, in place, so that filtering meets no cliff. */
export function spreadNearest(values: Float32Array, known: Float32Array, width: number): void {
  const steps = new Uint16Array(values.length);
  for (let i = 0; i < steps.length; i++) steps[i] = known[i] > 0 ? 0 : 0xfffe;
  const take = (cell: number, from: number): void => {
    if (steps[from] + 1 >= steps[cell]) return;
    steps[cell] = steps[from] + 1;
    values[cell] = values[from];
  };
  for (let i = width; i < steps.length; i++) {
    take(i, i - 1);
    take(i, i - width);
  }
  for (let i = steps.length - width - 1; i >= 0; i--) {
    take(i, i + 1);
    take(i, i + width);
  }
}
