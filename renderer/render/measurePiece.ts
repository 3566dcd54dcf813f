import type { Piece, Sources } from '@moyun/core';
import {
  type MeasuredFrame,
  measureFrame,
  measureMelody,
  measureMix,
  type Measures,
  type MixMeasures,
  planProbes,
} from '@moyun/core/critique';
import type { Bakery } from '@moyun/core/picture';
import { createScorer } from '@moyun/core/sound';
import { PuppetWorkers } from '../base/baking/PuppetWorkers';
import { fitWithin } from '../base/controls/useSize';
import { StillCamera } from '../base/sheet/StillCamera';

/** A gesture must read at this size. */
const PROBE_ROOM = { width: 320, height: 320 };

type Report = (progress: number) => Promise<void>;

async function measureFrames(piece: Piece, bakery: Bakery, report: Report): Promise<MeasuredFrame[]> {
  const camera = new StillCamera(bakery);
  const { probes } = planProbes(piece);
  const size = fitWithin(piece, PROBE_ROOM);
  const frames: MeasuredFrame[] = [];
  for (const { moment, still, onTexture } of probes) {
    const [picture, coloured] = [await camera.take(still, size), onTexture && (await camera.take(onTexture, size))];
    frames.push({ ...moment, ...measureFrame(picture, piece.palette, coloured) });
    await report(frames.length / probes.length);
  }
  camera.dispose();
  return frames;
}

async function measureSound(piece: Piece, sources: Sources): Promise<MixMeasures> {
  const scorer = createScorer();
  const mix = await scorer.render(piece, sources);
  const melody = await measureMelody(piece, mix, () => scorer.render(piece, sources, { stem: 'melody' }));
  scorer.dispose();
  return { ...measureMix(mix), melody };
}

export async function measurePiece(piece: Piece, bakery: Bakery, report: Report): Promise<Measures> {
  const puppetWorkers = new PuppetWorkers();
  const [frames, mix, audits] = await Promise.all([
    measureFrames(piece, bakery, report),
    measureSound(piece, bakery.sources),
    puppetWorkers.audit(piece, bakery.sources),
  ]);
  puppetWorkers.dispose();
  return { frames, mix, audits };
}
