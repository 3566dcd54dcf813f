import {
  type BeatChanges,
  beatResource,
  Family,
  findBeat,
  gestureOf,
  isGroup,
  LIMITS,
  unmetCurveNeed,
} from '@moyun/core';
import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { Section } from '../../base/controls/Section';
import { CurveField } from '../../base/curves/CurveField';
import { type Edit, usePiece } from '../../base/document/documentStore';
import { beatNames, gestureLabel, unnamedLabel } from '../../base/document/names';
import { t } from '../../base/i18n/translate';
import { NameRow, NotesRow, NumberRow } from '../../base/rows/commonRows';
import { LayerRow } from '../../base/rows/LayerRow';
import { Heading, Row } from '../../base/rows/Row';
import { retiming } from '../../base/selection/editModes';
import { BeatCues } from '../score/BeatCues';
import { useLayout } from '../stage/stageStore';
import { BeatLayoutNote, ExitRows, FlagRows, GestureParams, MarkParams, setBeats } from './beatRows';
import { ComposingRows } from './ComposingRows';
import { PointRows } from './PointRows';
import { SeedRow, Variations } from './Variations';

export function BeatInspector({ id }: { id: string }): ReactNode {
  const piece = usePiece();
  const layout = useLayout();
  const found = findBeat(piece, id);
  if (!found) return null;
  const { beat, shot } = found;
  const gesture = gestureOf(beat);
  const target = { beat, ids: [id], shotStart: found.start };
  const isLocked = Family.of(shot).inherits(beat, 'locked');
  const isMark = !isGroup(beat);
  const set = (changes: BeatChanges): Edit => setBeats([id], changes);
  const retime = (changes: BeatChanges): Edit => retiming(id, set(changes));

  return (
    <>
      <Heading title={beat.name ? `${gestureLabel(beat)} · ${beat.name}` : gestureLabel(beat)}>
        <CommandButton id="savePreset" />
        <CommandButton id="duplicate" />
        <CommandButton id="delete" />
      </Heading>
      <BeatLayoutNote {...target} />
      <PointRows />
      <Section label={t('Timing')}>
        <NumberRow
          label="Start"
          help="Seconds from the start of its shot."
          range={{ min: Math.min(0, beat.start), max: shot.duration, unit: 'seconds' }}
          value={beat.start}
          isLocked={isLocked}
          change={(start) => retime({ start })}
        />
        <NumberRow
          label="Duration"
          help={
            isMark
              ? 'How long the gesture takes. The ink goes on settling afterwards.'
              : 'How long its beats take in all. A change stretches them alike.'
          }
          range={{
            min: LIMITS.minSeconds,
            max: LIMITS.seconds,
            usual: [0, Math.min(shot.duration, 12)],
            unit: 'seconds',
          }}
          value={beat.duration}
          isLocked={isLocked}
          change={(duration) => retime({ duration })}
          reset={isMark ? retime({ duration: gesture.duration }) : undefined}
        />
        {isMark && (
          <Row
            label={t('Curve')}
            help={t('How progress runs over the duration. Pick a verb, or bend it by its handles.')}
            isLocked={isLocked}
            need={unmetCurveNeed(gesture.params, beat, layout)}
            reset={set({ curve: gesture.curve })}
          >
            <CurveField label={t('Curve')} value={beat.curve} change={(curve) => set({ curve })} />
          </Row>
        )}
      </Section>
      <GestureParams {...target} />
      {/* A drawing is the same on every seed. */}
      {isMark && !beatResource(piece, 'puppets', beat) && <Variations beat={beat} paper={shot.paper} />}
      <MarkParams {...target}>
        {!isMark && (
          <SeedRow beat={beat} help="Another seed paints every mark in it afresh, and lays its copies anew." />
        )}
      </MarkParams>
      <ComposingRows {...target} />
      <BeatCues piece={piece} beat={beat} />
      <ExitRows {...target} />
      <Section label={t('In the shot')}>
        <NameRow
          name={beat.name}
          fallback={beat.name ? unnamedLabel(beat) : beatNames(shot).get(id)!}
          change={(name) => set({ name })}
        />
        <LayerRow
          index={shot.beats.indexOf(beat)}
          count={shot.beats.length}
          lower="sendBackward"
          raise="bringForward"
        />
        <FlagRows {...target} />
        <NotesRow notes={beat.notes} change={(notes) => set({ notes })} />
      </Section>
    </>
  );
}
