import type { FrameRange } from '@moyun/core/bridge';
import { decode } from 'fast-png';
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { frameName, framesIn, isWholePng, readEdge } from '../services/exports/frameFiles';
import { failAs } from '../services/files/fileErrors';
import type { Size } from './flagValues';

const PNG_START = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const HEADER = { width: 16, height: 20, colourType: 25, bytes: 26 };
const RGBA_TYPE = 6;
const RANGES_NAMED = 20;

interface FoundFrames extends Size {
  readonly isSeeThrough: boolean;
  /** Of the whole folder. */
  readonly lastFrame: number;
}

/** Such as `3, 10-19`, each as `--frames` takes it. */
function listRanges(frames: readonly number[]): string {
  const firsts = frames.filter((frame, index) => frames[index - 1] !== frame - 1);
  const lasts = frames.filter((frame, index) => frames[index + 1] !== frame + 1);
  const ranges = firsts.map((first, index) => (first === lasts[index] ? `${first}` : `${first}-${lasts[index]}`));
  const more = ranges.length - RANGES_NAMED;
  return ranges.slice(0, RANGES_NAMED).join(', ') + (more > 0 ? ` and ${more} more ranges` : '');
}

/** Such as `frames 3, 10-19 are`. */
export function nameFrames(frames: readonly number[]): string {
  return frames.length > 1 ? `frames ${listRanges(frames)} are` : `frame ${frames[0]} is`;
}

async function sizeOf(file: string): Promise<string | undefined> {
  if (!(await isWholePng(file))) return undefined;
  const header = await readEdge(file, HEADER.bytes);
  const isPng = header.subarray(0, PNG_START.length).equals(PNG_START);
  return isPng ? `${header.readUInt32BE(HEADER.width)}x${header.readUInt32BE(HEADER.height)}` : undefined;
}

async function isSeeThrough(file: string): Promise<boolean> {
  if ((await readEdge(file, HEADER.bytes))[HEADER.colourType] !== RGBA_TYPE) return false;
  const { data, depth } = await readFile(file)
    .then(decode)
    .catch(failAs(`${file} is damaged`));
  return data.some((level, at) => at % 4 === 3 && level < 2 ** depth - 1);
}

/** Rejects, naming them all, if frames of the range are missing, cut short, or not of the size wanted, or else of most. */
export async function inspectFrames(
  folder: string,
  { firstFrame, frameCount }: FrameRange,
  wanted?: Size,
): Promise<FoundFrames> {
  const listed = await stat(folder)
    .then(() => framesIn(folder))
    .catch(failAs(`cannot read ${folder}`));
  const there = new Set(listed);
  const fileOf = (frame: number): string => path.join(folder, frameName(frame));
  const faults = { missing: [] as number[], damaged: [] as number[] };
  const bySize = new Map<string, number[]>();
  for (let frame = firstFrame; frame < firstFrame + frameCount; frame++) {
    const size = there.has(frame) && (await sizeOf(fileOf(frame)));
    if (size) (bySize.get(size) ?? bySize.set(size, []).get(size)!).push(frame);
    else faults[there.has(frame) ? 'damaged' : 'missing'].push(frame);
  }
  const [[commonest] = ['']] = [...bySize].sort((a, b) => b[1].length - a[1].length);
  const usual = wanted ? `${wanted.width}x${wanted.height}` : commonest;
  const unusual = [...bySize].filter(([size]) => size !== usual);
  const lines = [
    ...Object.entries(faults),
    ...unusual.map(([size, frames]) => [`${size}, not ${usual}`, frames] as const),
  ]
    .filter(([, frames]) => frames.length)
    .map(([fault, frames]) => `${folder}: ${nameFrames(frames)} ${fault}`);
  if (lines.length) throw new Error(lines.join('\n'));
  const [width, height] = usual.split('x').map(Number);
  return {
    width,
    height,
    isSeeThrough: (await isSeeThrough(fileOf(firstFrame))) || (await isSeeThrough(fileOf(firstFrame + frameCount - 1))),
    lastFrame: listed.reduce((last, frame) => Math.max(last, frame), 0),
  };
}
