import type { Piece } from '@moyun/core';
import path from 'node:path';
import { frameName, framesIn } from '../services/exports/frameFiles';
import { contentReader, fileChecksums, type FrameRecord, readFrameRecord } from '../services/exports/frameRecords';
import { buildName, differenceBetween } from '../services/exports/renderEnvironment';
import type { SourceGrants } from '../services/files/SourceGrants';
import { UsageError } from './exits';
import type { Size } from './flagValues';
import { nameFrames } from './inspectFrames';

type Recorded = readonly [frame: number, record: FrameRecord];

interface Asked {
  readonly fps?: number;
  readonly seed?: number;
}

/** The records of the frames in a folder, in order. */
export async function readRecords(folder: string): Promise<Recorded[]> {
  const frames = (await framesIn(folder).catch(() => [])).sort((a, b) => a - b);
  const records: Recorded[] = [];
  for (const frame of frames) {
    const record = await readFrameRecord(path.join(folder, frameName(frame)));
    if (record) records.push([frame, record]);
  }
  return records;
}

/** The record of the most frames, of those that `keyOf` tells apart. */
function commonest(records: readonly Recorded[], keyOf: (record: FrameRecord) => unknown): FrameRecord | undefined {
  const counts = new Map<unknown, number>();
  for (const [, record] of records) counts.set(keyOf(record), (counts.get(keyOf(record)) ?? 0) + 1);
  const [[key] = []] = [...counts].sort((a, b) => b[1] - a[1]);
  return records.find(([, record]) => keyOf(record) === key)?.[1];
}

/** The rate or the seed that the frames were rendered with. A flag that none of them had is refused. */
export function settingOf(records: readonly Recorded[], name: keyof Asked, asked: Asked): number | undefined {
  const usual = commonest(records, (record) => record[name])?.[name];
  const given = asked[name];
  if (usual === undefined || given === undefined) return usual ?? given;
  if (records.some(([, record]) => record[name] === given)) return given;
  throw new UsageError(`the frames were rendered with --${name} ${usual}, not ${given}; leave --${name} out`);
}

/** The frames that the piece would now draw otherwise, in whichever layout has the fewest such. */
async function outdated(
  records: readonly Recorded[],
  { piece, sources, size, layouts }: Film,
  pass: FrameRecord['pass'],
): Promise<Set<number>> {
  const [files, build] = [await fileChecksums(piece, sources), await buildName()];
  // Another build may reckon its checksums otherwise.
  const comparable = records.filter(([, record]) => record.build === build);
  let fewest: number[] | undefined;
  for (const layout of layouts) {
    const contentOf = contentReader(piece, { ...size, layout, pass }, files);
    const unlike = comparable.filter(([frame, { content }]) => (contentOf(frame) ?? content) !== content);
    if (unlike.length < (fewest?.length ?? Infinity)) fewest = unlike.map(([frame]) => frame);
    if (!unlike.length) break;
  }
  return new Set(fewest);
}

interface Film {
  /** With the frames' rate and seed. */
  readonly piece: Piece;
  readonly sources: SourceGrants;
  readonly size: Size;
  /** Those that the frames may be in. */
  readonly layouts: readonly (string | undefined)[];
}

/** Says which frames do not belong with the piece or with most of the others, and why. */
export async function findMismatches(records: readonly Recorded[], film: Film): Promise<string[]> {
  const usual = commonest(records, ({ build, browser, graphics, pass }) => [build, browser, graphics, pass].join());
  if (!usual) return [];
  const stale = await outdated(records, film, usual.pass);
  const withFonts = new Map<string, FrameRecord>();
  for (const lettering of new Set(records.map(([, record]) => record.lettering))) {
    const alike = records.filter(([, record]) => record.lettering === lettering);
    withFonts.set(
      lettering,
      commonest(alike, ({ fonts }) => fonts)!,
    );
  }

  function faultOf([frame, record]: Recorded): string | undefined {
    const wanted = { fps: film.piece.fps, seed: film.piece.seed, pass: usual!.pass };
    const flag = (['fps', 'seed', 'pass'] as const).find((name) => record[name] !== wanted[name]);
    if (flag) return `rendered with --${flag} ${record[flag]}, not ${wanted[flag]}`;
    const { lettering, fonts } = withFonts.get(record.lettering)!;
    const difference = differenceBetween(record, { ...usual!, lettering, fonts });
    if (difference) return `drawn with ${difference} than the rest`;
    return stale.has(frame) ? 'of another piece or layout, or from before an edit' : undefined;
  }

  const faults = new Map<string, number[]>();
  for (const recorded of records) {
    const fault = faultOf(recorded);
    if (fault) (faults.get(fault) ?? faults.set(fault, []).get(fault)!).push(recorded[0]);
  }
  return [...faults].map(([fault, frames]) => `${nameFrames(frames)} ${fault}`);
}
