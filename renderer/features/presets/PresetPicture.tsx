import { addBeat, applyPreset, createPiece, GESTURES, type Piece, pieceCues, type PresetContent } from '@moyun/core';
import { toFrames } from '@moyun/core/sound';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { curvePoints } from '../../base/curves/CurveGraph';
import { scorer } from '../../base/mix/score';
import { beatSample, shotSample } from '../../base/thumbnails/samples';
import type { Sample } from '../../base/thumbnails/thumbnailQueue';
import { TilePicture, useTilePiece } from '../../base/tiles/Tile';
import { groupSample } from './groupSample';
import { TextureThumbnail } from '../textures/TextureThumbnail';

/** Palettes and papers are shown on the first gestures as they come, which lay ink and then accent. */
const SPECIMENS = GESTURES.slice(0, 2);
/** A palette's pigments are stamped down the side. */
const DABS = { most: 4, x: 0.12, size: 0.17 };
const BARS = 28;
const MAX_SHOWN_SECONDS = 10;

interface Props {
  readonly content: PresetContent;
  /** Of its painting, among other thumbnails. */
  readonly rank?: number;
}

function sampleOf(blank: Piece, content: PresetContent): Sample {
  const applied = applyPreset(blank, content, { time: 0 });
  // A palette that is full takes no more pigments, and so no beat that brings one.
  if (applied === blank && content.kind === 'beat') return beatSample(blank, content.beat);
  if (content.kind === 'beat') return beatSample(applied, applied.shots[0].beats[0]);
  if (content.kind === 'group') return groupSample(applied);
  const pigments = Object.keys((content.kind === 'palette' && content.palette.pigments) || {}).slice(0, DABS.most);
  const dabs = pigments.map((pigment, index) => ({
    gesture: SPECIMENS[1].name,
    params: { pigment, x: DABS.x, y: (index + 1) / (pigments.length + 1), size: DABS.size },
  }));
  const marked = [...SPECIMENS.map(({ name }) => ({ gesture: name })), ...dabs].reduce(
    (piece, fields) => addBeat(piece, piece.shots[0].id, { ...fields, seed: 1 }),
    applied,
  );
  return shotSample(marked, marked.shots[0]);
}

function InkPicture({ content, rank }: Props): ReactNode {
  const blank = useTilePiece();
  return <TilePicture sample={useMemo(() => sampleOf(blank, content), [blank, content])} rank={rank} />;
}

async function soundOutline(content: PresetContent): Promise<string> {
  const piece = applyPreset(createPiece(), content, { time: 0 });
  const cue = await scorer.renderCue(piece, piece.cues[0].id);
  const [samples] = await cue.read(0, toFrames(Math.min(pieceCues(piece)[0].length, MAX_SHOWN_SECONDS)));
  const loudest = (from: number, to: number): number =>
    samples.subarray(from * samples.length, to * samples.length).reduce((a, b) => Math.max(a, Math.abs(b)), 1e-6);
  const peak = loudest(0, 1);
  const bar = (_: unknown, index: number): string => {
    const height = Math.sqrt(loudest(index / BARS, (index + 1) / BARS) / peak) + 0.03;
    return `M${index / (BARS - 1)} ${0.5 - height / 2}v${height}`;
  };
  return Array.from({ length: BARS }, bar).join('');
}

function SoundOutline({ content }: Props): ReactNode {
  const [outline, setOutline] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    soundOutline(content).then((drawn) => isWanted && setOutline(drawn), console.error);
    return () => void (isWanted = false);
  }, [content]);
  return <path d={outline} />;
}

export function PresetPicture({ content, rank }: Props): ReactNode {
  if (content.kind === 'texture') return <TextureThumbnail texture={content.texture} rank={2} />;
  if (content.kind !== 'curve' && content.kind !== 'sound') return <InkPicture content={content} rank={rank} />;
  return (
    <svg className="thumbnail preset-graph" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
      {content.kind === 'curve' ? <polyline points={curvePoints(content.curve)} /> : <SoundOutline content={content} />}
    </svg>
  );
}
