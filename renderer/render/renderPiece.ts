import { type Piece, readPiece, Sources, translator } from '@moyun/core';
import type { RenderServices, RenderTask, Setup, SheetTask } from '@moyun/core/bridge';
import type { Measures } from '@moyun/core/critique';
import { checkSources, type SourceProblem } from '@moyun/core/picture';
import { checkTracks, preflight, type Scope, scopeOf, STORYBOARD, withoutUnusable } from '@moyun/core/preflight';
import { createScorer, type Scorer } from '@moyun/core/sound';
import { bakeryOf } from '../base/baking/createBakery';
import { makeSheet } from '../base/sheet/makeSheet';
import { describeSetup } from './describeSetup';
import { type Frames, FrameSource } from './FrameSource';
import { measurePiece } from './measurePiece';
import { type StartedSound, startSoundtrack } from './soundtrack';
import { StoredFrames } from './StoredFrames';
import { writeInParts } from './writeInParts';
import { type ExportJob, WRITERS } from './writers';

async function writeSheet(piece: Piece, sources: Sources, task: SheetTask, host: RenderServices): Promise<void> {
  const options = { format: task.sheet, bakery: bakeryOf(sources), t: translator(task.language) };
  await writeInParts(await makeSheet(piece, { ...options, report: host.reportProgress }), host);
}

function open(text: string, host: RenderServices): Pick<ExportJob, 'piece' | 'sources'> {
  const reading = readPiece(text);
  if (!reading.ok) throw new Error(reading.errors[0].message);
  return { piece: reading.value, sources: new Sources((source) => host.readSource(source)) };
}

interface OpenPiece extends Pick<ExportJob, 'piece' | 'sources'> {
  readonly view: string;
  scorer?: Scorer;
  drawing?: FrameSource;
}

/** A farm's worker asks one page for chunk after chunk. They share its sources, its bakes and its painter. */
let held: OpenPiece | undefined;

function hold(task: RenderTask | SheetTask, host: RenderServices): OpenPiece {
  const view = JSON.stringify(task, ['text', 'width', 'height', 'layout', 'pass', 'allowMissing']);
  if (held?.view !== view) held = { ...open(task.text, host), view };
  return held;
}

/** Files are judged over the whole piece, so that every chunk of a film leaves out the same. */
async function pieceToDraw({ piece, sources }: OpenPiece, layout?: string): Promise<Piece> {
  return withoutUnusable(piece, await checkSources(piece, sources), layout);
}

export async function renderPiece(task: RenderTask | SheetTask, host: RenderServices): Promise<SourceProblem[]> {
  const kept = hold(task, host);
  const { piece, sources } = kept;
  const scope: Scope = 'sheet' in task ? { picture: STORYBOARD } : scopeOf(piece, task);
  // A farm's worker may ask one page for a second mix.
  kept.scorer?.dispose();
  const scorer = (kept.scorer = scope.sound && createScorer().beFrugal());
  const lacks = await preflight(piece, [scope], { sources, scorer, t: translator('en') });
  const severity = task.allowMissing ? 'warning' : 'error';
  const problems = lacks.map(({ path, message }): SourceProblem => ({ severity, path, message }));
  if (problems.length && !task.allowMissing) return problems;

  const drawn = task.allowMissing && scope.picture ? await pieceToDraw(kept, scope.picture.layout) : piece;
  if ('sheet' in task) return writeSheet(drawn, sources, task, host).then(() => problems);
  const startFrames = (): Frames =>
    task.isAssembled
      ? new StoredFrames(task, piece.palette.paper, host)
      : (kept.drawing = kept.drawing?.turnTo(task) ?? new FrameSource(drawn, sources, task));
  const startSound = (): StartedSound => startSoundtrack(scorer!, piece, sources, task);
  return [...problems, ...(await WRITERS[task.format]({ piece: drawn, sources, task, host, startFrames, startSound }))];
}

export async function checkPiece(text: string, host: RenderServices): Promise<SourceProblem[]> {
  const { piece, sources } = open(text, host);
  const inspection = { sources, scorer: createScorer(), t: translator('en') };
  const found = await Promise.all([checkSources(piece, sources), checkTracks(piece, inspection)]);
  inspection.scorer.dispose();
  return found.flat();
}

export function describePage(text: string, layout: string | undefined, host: RenderServices): Promise<Setup> {
  const { piece, sources } = open(text, host);
  return describeSetup(piece, sources, layout);
}

export function takeMeasures(text: string, host: RenderServices): Promise<Measures> {
  const { piece, sources } = open(text, host);
  return measurePiece(piece, bakeryOf(sources), host.reportProgress);
}
