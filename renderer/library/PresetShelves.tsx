import { addBeat, applyPreset, type Curve, GESTURES, type Piece, type Preset, PRESETS } from '@moyun/core';
import { type ReactNode, useMemo } from 'react';
import { curvePoints } from '../curves/CurveGraph';
import { edit } from '../document/documentStore';
import { t } from '../i18n/translate';
import { transport } from '../playback/transport';
import { currentSelection, useSelection } from '../selection/selection';
import { beatSample, shotSample } from '../thumbnails/samples';
import type { Sample } from '../thumbnails/thumbnailQueue';
import { placeBeat } from './placeBeat';
import { Shelf, Tile, useTilePiece } from './Tile';

/** Palettes and papers are shown on the first gestures as they come, which lay ink and then accent. */
const SPECIMENS = GESTURES.slice(0, 2);

const SHELVES: readonly { label: string; presets: typeof PRESETS }[] = [
  { label: 'Palettes', presets: PRESETS.filter(({ kind }) => kind === 'palette') },
  ...GESTURES.map(({ name, label }) => ({
    label,
    presets: PRESETS.filter((preset) => preset.kind === 'beat' && preset.beat.gesture === name),
  })),
  { label: 'Papers', presets: PRESETS.filter(({ kind }) => kind === 'paper') },
  { label: 'Curves', presets: PRESETS.filter(({ kind }) => kind === 'curve') },
].filter(({ presets }) => presets.length > 0);

function sampleOf(blank: Piece, preset: Preset): Sample {
  const applied = applyPreset(blank, preset, { time: 0 });
  if (preset.kind === 'beat') return beatSample(blank, applied.shots[0].beats[0]);
  const marked = SPECIMENS.reduce(
    (piece, { name }) => addBeat(piece, piece.shots[0].id, { gesture: name, seed: 1 }),
    applied,
  );
  return shotSample(marked, marked.shots[0]);
}

function apply(preset: Preset): void {
  if (preset.kind === 'beat') placeBeat(preset.beat.duration, (piece, time) => applyPreset(piece, preset, { time }));
  else edit((piece) => applyPreset(piece, preset, { time: transport.time, beatId: currentSelection().id }));
}

function PictureTile({ preset }: { preset: Preset }): ReactNode {
  const blank = useTilePiece();
  const sample = useMemo(() => sampleOf(blank, preset), [blank, preset]);
  return <Tile label={t(preset.name)} help={t(preset.note)} sample={sample} onChoose={() => apply(preset)} />;
}

function CurveTile({ preset, curve }: { preset: Preset; curve: Curve }): ReactNode {
  const hasBeat = useSelection(({ selected }) => selected.kind === 'beat');
  const help = hasBeat ? t(preset.note) : t('Select a beat to give it this curve.');
  return (
    <button className="tile" title={help} disabled={!hasBeat} onClick={() => apply(preset)}>
      <svg className="thumbnail" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
        <polyline points={curvePoints(curve)} />
      </svg>
      <span>{t(preset.name)}</span>
    </button>
  );
}

export function PresetShelves(): ReactNode {
  return SHELVES.map(({ label, presets }) => (
    <Shelf key={label} label={t(label)}>
      {presets.map((preset) =>
        preset.kind === 'curve' ? (
          <CurveTile key={preset.id} preset={preset} curve={preset.curve} />
        ) : (
          <PictureTile key={preset.id} preset={preset} />
        ),
      )}
    </Shelf>
  ));
}
