import { writePsd } from 'ag-psd';
import { decode } from 'fast-png';
import { readFileSync } from 'node:fs';

export const FISH = 'assets/examples/fish';
export const FISH_SIZE = { width: 1280, height: 720 };

/** The parts of the example's fish, as the layers of a PSD. */
export function fishPsd(): Uint8Array {
  const children = ['tail', 'hind-left', 'hind-right', 'fin-left', 'fin-right', 'body', 'barbels'].map((name) => {
    const { data } = decode(readFileSync(`${FISH}/${name}.png`));
    return { name, imageData: { ...FISH_SIZE, data: new Uint8ClampedArray(data) } };
  });
  return new Uint8Array(writePsd({ ...FISH_SIZE, children }, { noBackground: true }));
}
