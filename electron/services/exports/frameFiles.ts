import { open, readdir } from 'node:fs/promises';
import { ignoreMissing } from '../files/fileErrors';

const FRAME_DIGITS = 6;
const FRAME_NAME = /^frame-(\d{6})\.png$/;
const PNG_END = Buffer.from('49454e44ae426082', 'hex');

export function frameName(frame: number): string {
  return `frame-${String(frame).padStart(FRAME_DIGITS, '0')}.png`;
}

/** The numbers of the frames in a folder. One that is missing has none. */
export async function framesIn(folder: string): Promise<number[]> {
  const names = (await readdir(folder).catch(ignoreMissing)) ?? [];
  return names.flatMap((name) => FRAME_NAME.exec(name)?.[1] ?? []).map(Number);
}

/** So many bytes from the start of a file, or with a negative count from its end. Zeros where it has none. */
export async function readEdge(file: string, count: number): Promise<Buffer> {
  const buffer = Buffer.alloc(Math.abs(count));
  const handle = await open(file);
  try {
    await handle.read({ buffer, position: count < 0 ? Math.max(0, (await handle.stat()).size + count) : 0 });
    return buffer;
  } finally {
    await handle.close();
  }
}

/** A full disk or a crash may have cut it short. */
export function isWholePng(file: string): Promise<boolean> {
  return readEdge(file, -PNG_END.length).then(
    (end) => end.equals(PNG_END),
    () => false,
  );
}
