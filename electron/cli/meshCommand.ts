import * as puppet from '@moyun/core/puppet';
import { readDrawing } from '@moyun/core/puppet/import';
import path from 'node:path';
import { setImmediate as letSignalsIn } from 'node:timers/promises';
import { failAs } from '../services/files/fileErrors';
import { readLimited } from '../services/files/readLimited';
import { EXIT, printable, reportFailure, say, UsageError } from './exits';
import type { MeshFlags } from './meshFlags';

type Row = { readonly name: string } & puppet.MeshFigures;

/** A larger drawing is meshed as if it were this long on screen. */
const USUAL_SCREEN_PIXELS = 1080;

async function readParts(file: string, splits: boolean): Promise<puppet.Drawing> {
  try {
    const bytes = await readLimited(file, puppet.DRAWING_LIMITS.bytes).catch(failAs(`cannot read ${file}`));
    return readDrawing([{ name: path.basename(file), bytes }], { splits });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

async function rowsOf(file: string, { split, detail, screen }: MeshFlags, signal: AbortSignal): Promise<Row[]> {
  const drawing = await readParts(file, split);
  for (const warning of drawing.warnings) say(`warning: ${file}: ${warning}`);
  const side = puppet.longerSide(drawing);
  const scale = (screen ?? Math.min(side, USUAL_SCREEN_PIXELS)) / side;
  const rows: Row[] = [];
  for (const { name, picture } of drawing.parts) {
    if (!picture) continue;
    const cut = { id: name, states: [{ source: 'picture', x: 0, y: 0 }], scale, detail, pivots: [] };
    rows.push({ name, ...puppet.measureMesh(puppet.fitMesh(cut, { picture }), cut, { picture }) });
    await letSignalsIn();
    signal.throwIfAborted();
  }
  return rows;
}

/** Figures come first, since a name may be in a script whose width a terminal decides. */
function tableOf(rows: readonly Row[]): string {
  const heads = ['triangles', 'inner constraints', 'coverage', 'least angle'];
  const all = rows.length > 1 ? [...rows, { name: '(in all, or at worst)', ...puppet.totalFigures(rows) }] : rows;
  const lines = all.map(({ name, triangles, innerConstraints, coverage, minAngle }) => {
    const cells = [triangles, innerConstraints, `${(100 * coverage).toFixed(2)}%`, `${minAngle.toFixed(1)}°`];
    return [...cells.map((cell, column) => String(cell).padStart(heads[column].length)), printable(name)];
  });
  return [[...heads, 'part'], ...lines].map((cells) => cells.join('  ')).join('\n');
}

/** A file that cannot be used is reported, and the rest are still meshed. */
export async function meshCommand(files: string[], flags: MeshFlags, signal: AbortSignal): Promise<number> {
  const rows: Row[] = [];
  let code: number = EXIT.done;
  for (const file of files) {
    try {
      rows.push(...(await rowsOf(file, flags, signal)));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      code = reportFailure(error);
    }
  }
  if (rows.length) console.log(flags.json ? JSON.stringify(rows, null, 2) : tableOf(rows));
  return code;
}
