import {
  type CueChanges,
  detachCue,
  findBeat,
  findCue,
  LIMITS,
  pieceDuration,
  type PlacedCue,
  updateCue,
  type VoiceName,
  VOICES,
} from '@moyun/core';
import { Volume2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../commands/CommandButton';
import { ChoiceField } from '../controls/ChoiceField';
import { IconButton } from '../controls/IconButton';
import { ToggleField } from '../controls/ToggleField';
import { type Edit, usePiece } from '../document/documentStore';
import { beatName } from '../document/names';
import { t } from '../i18n/translate';
import { NameRow, NumberRow } from '../inspector/commonRows';
import { ParamRows } from '../inspector/ParamRows';
import { Heading, Row, Section } from '../inspector/Row';
import { addAndSelect } from '../selection/itemKinds';
import { audition } from './actions';
import { cueName, voiceName } from './names';

export function CueInspector({ id }: { id: string }): ReactNode {
  const piece = usePiece();
  const cue = findCue(piece, id);
  if (!cue) return null;
  const beat = cue.owner.kind === 'beat' ? findBeat(piece, cue.owner.beatId)?.beat : undefined;
  const set =
    (changes: CueChanges | ((now: PlacedCue) => CueChanges)): Edit =>
    (base) =>
      updateCue(base, id, changes);
  const voices = Object.values(VOICES).map(({ name, label }): [VoiceName, string] => [name, t(label)]);

  return (
    <>
      <Heading title={cueName(cue)}>
        <IconButton icon={Volume2} label={t('Listen')} onClick={() => void audition(id)} />
        <CommandButton id="duplicate" />
        <CommandButton id="delete" />
      </Heading>
      <Section label={t('Cue')}>
        {beat ? (
          <Row label={t('Moves with')} help={t('Once detached, it stays where it is when the beat moves.')}>
            <span className="readout">{beatName(beat)}</span>
            <button className="button" onClick={() => addAndSelect('cue', (base) => detachCue(base, id))}>
              {t('Detach')}
            </button>
          </Row>
        ) : (
          <>
            <NameRow name={cue.name} fallback={voiceName(cue)} change={(name) => set({ name })} />
            <Row label={t('Voice')} help={t(VOICES[cue.voice].description)}>
              <ChoiceField label={t('Voice')} value={cue.voice} options={voices} change={(voice) => set({ voice })} />
            </Row>
          </>
        )}
        <NumberRow
          label="Start"
          help="Seconds from the start of the piece."
          range={{ min: -LIMITS.seconds, max: LIMITS.seconds, usual: [0, pieceDuration(piece)], unit: 'seconds' }}
          value={cue.start}
          change={(start) => set({ start })}
        />
        <Row label={t('Mute')} help={t('Keeps the cue in the piece, unheard.')}>
          <ToggleField label={t('Mute')} value={cue.muted} change={(muted) => set({ muted })} />
        </Row>
      </Section>
      <Section label={t('Sound')}>
        <ParamRows
          specs={VOICES[cue.voice].params}
          holder={cue}
          start={cue.start}
          update={(change) => set((now) => ({ keys: undefined, ...change(now) }))}
        />
      </Section>
    </>
  );
}
