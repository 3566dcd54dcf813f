import { framingOf, type Piece } from '@moyun/core';
import { Painter } from '@moyun/core/picture';
import { fitWithin } from '../controls/useSize';
import { useDocument } from '../document/documentStore';
import { usePreview } from '../playback/previewState';
import { useTransport } from '../playback/transport';
import { bakery } from '../sources/sources';
import { coarseBakery } from './coarseBakery';

/** Few sizes, since a change of size is slow. A thumbnail takes the first that is as wide as it is on screen. */
const WIDTHS = [256, 384, 768];
const QUIET_MS = 250;
const BETWEEN_MS = 15;

/** A moment of a piece. */
export interface Sample {
  readonly piece: Piece;
  readonly time: number;
  readonly layout?: string;
}

interface Job {
  readonly sample: Sample;
  readonly canvas: HTMLCanvasElement;
  /** Lower goes first. */
  readonly rank: number;
  /** Called once it is painted, or cannot be. */
  onDone(): void;
}

const jobs = new Set<Job>();
let renderer: { surface: OffscreenCanvas; painter: Painter } | undefined;
let timer: number | undefined;
let isWorking = false;

/** The stage has first call on the GPU and on the bakers. */
function isStageBusy(): boolean {
  return useTransport.getState().playing || useDocument.getState().base !== null || !usePreview.getState().isComplete;
}

/** Undefined where there is no WebGL, which the stage explains. A lost context is replaced. */
function liveRenderer(): typeof renderer {
  if (renderer?.surface.getContext('webgl2')!.isContextLost() === false) return renderer;
  const surface = new OffscreenCanvas(1, 1);
  try {
    return (renderer = { surface, painter: new Painter(surface, coarseBakery(bakery)) });
  } catch {
    return undefined;
  }
}

/** Says whether the job is over; if the stage became busy while it baked, it has to wait. */
async function paint(job: Job): Promise<boolean> {
  const { surface, painter } = liveRenderer() ?? {};
  if (!surface || !painter) return true;
  const { piece, time, layout } = job.sample;
  const wide = Math.max(job.canvas.clientWidth, (job.canvas.clientHeight * 16) / 9) * devicePixelRatio;
  const width = WIDTHS.find((each) => each >= wide) ?? WIDTHS[WIDTHS.length - 1];
  const size = fitWithin(framingOf(piece, layout), { width, height: (width * 9) / 16 });
  // A source that cannot be read is reported elsewhere; the rest of the picture is still worth showing.
  await painter.prepare(piece, { time, layout, ...size }).catch(() => {});
  if (!jobs.has(job) || isStageBusy() || surface !== liveRenderer()?.surface) return false;
  painter.draw(piece, { time, layout, ...size });
  // The page would shrink a far larger picture by skipping pixels, which loses thin lines.
  // A canvas that is not laid out, such as the critique's, gets it whole.
  const kept = wide ? fitWithin(size, { width: Math.min(size.width, 2 * wide), height: size.height }) : size;
  const context = Object.assign(job.canvas, kept).getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(surface, 0, 0, kept.width, kept.height);
  return true;
}

async function work(): Promise<void> {
  const [job] = [...jobs].sort((a, b) => a.rank - b.rank);
  if (!job || isWorking || isStageBusy()) return;
  isWorking = true;
  let isOver = true;
  try {
    isOver = await paint(job);
  } finally {
    if (isOver && jobs.delete(job)) job.onDone();
    isWorking = false;
    workIn(BETWEEN_MS);
  }
}

function workIn(delayMs: number): void {
  clearTimeout(timer);
  if (jobs.size) timer = window.setTimeout(() => void work(), delayMs);
}

for (const store of [useTransport, useDocument, usePreview]) store.subscribe(() => workIn(QUIET_MS));

/** Paints a sample into a canvas when the stage is idle. Returns the way to withdraw the request. */
export function requestThumbnail(job: Job): () => void {
  jobs.add(job);
  workIn(QUIET_MS);
  return () => jobs.delete(job);
}
