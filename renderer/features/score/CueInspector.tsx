import {
  type CueChanges,
  detachCue,
  findBeat,
  findCue,
  LIMITS,
  type Piece,
  pieceDuration,
  pieceItems,
  type PlacedCue,
  resolveParams,
  updateCue,
  VOICES,
} from '@moyun/core';
import { Volume2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { ChoiceField } from '../../base/controls/ChoiceField';
import { IconButton } from '../../base/controls/IconButton';
import { Section } from '../../base/controls/Section';
import { ToggleField } from '../../base/controls/ToggleField';
import { type Edit, usePiece } from '../../base/document/documentStore';
import { beatName } from '../../base/document/names';
import { t } from '../../base/i18n/translate';
import { transport, useTransport } from '../../base/playback/transport';
import { NameRow, NumberRow, SEED_RANGE } from '../../base/rows/commonRows';
import { type ParamChange, ParamRows } from '../../base/rows/ParamRows';
import { Heading, Row } from '../../base/rows/Row';
import { retiming } from '../../base/selection/editModes';
import { addAndSelect } from '../../base/selection/itemKinds';
import { bakery } from '../../base/sources/sources';
import { audition } from './actions';
import { LockRow } from './LockRow';
import { cueName, voiceName } from './names';

/** The cue with some keyed parameters held at their values at `time`, so that setting one replaces all its keys. */
function held(cue: PlacedCue, names: readonly string[], time: number): PlacedCue {
  const values = resolveParams(VOICES[cue.voice].params, cue, time);
  return {
    ...cue,
    params: { ...cue.params, ...Object.fromEntries(names.map((name) => [name, values[name]])) },
    keys: Object.fromEntries(Object.entries(cue.keys ?? {}).filter(([name]) => !names.includes(name))),
  };
}

/** The free copy drops the gesture's private name for the cue. */
function detached(piece: Piece, id: string): Piece {
  const result = detachCue(piece, id, bakery.sources);
  return result === piece ? piece : updateCue(result, result.cues[result.cues.length - 1].id, { name: undefined });
}

export function CueInspector({ id }: { id: string }): ReactNode {
  const piece = usePiece();
  const cue = findCue(piece, id, bakery.sources);
  const restingTime = useTransport((state) => state.restingTime);
  if (!cue) return null;
  const [specs, time] = [VOICES[cue.voice].params, restingTime - cue.start];
  const beat = cue.owner.kind === 'beat' ? findBeat(piece, cue.owner.beatId)?.beat : undefined;
  const ownKeys = beat ? beat.cues?.[cue.name ?? '']?.keys : cue.keys;
  const followed = Object.keys(cue.keys ?? {}).filter((name) => !ownKeys?.[name]);
  const set =
    (changes: CueChanges | ((now: PlacedCue) => CueChanges)): Edit =>
    (base) =>
      updateCue(base, id, changes, bakery.sources);
  const changing = (change: ParamChange, name: string): Edit =>
    set((now) => ({
      keys: undefined,
      ...change(held(now, followed.includes(name) ? [name] : [], transport.time - now.start)),
    }));
  const isLocked = pieceItems(piece).get(id)?.locked;
  const voices = Object.values(VOICES).map(({ name, label }): [string, string] => [name, t(label)]);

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
            <button className="button" onClick={() => addAndSelect('cue', (base) => detached(base, id))}>
              {t('Detach')}
            </button>
          </Row>
        ) : (
          <>
            <NameRow name={cue.name} fallback={voiceName(cue)} change={(name) => set({ name })} />
            <Row label={t('Voice')} help={t(VOICES[cue.voice].description)}>
              <ChoiceField label={t('Voice')} value={cue.voice} options={voices} change={(voice) => set({ voice })} />
            </Row>
            <NumberRow
              label="Seed"
              help="Picks another take of the same sound."
              range={SEED_RANGE}
              value={cue.seed ?? 0}
              change={(seed) => set({ seed })}
              reset={set({ seed: undefined })}
            />
          </>
        )}
        <NumberRow
          label="Start"
          help="Seconds from the start of the piece."
          range={{ min: -LIMITS.seconds, max: LIMITS.seconds, usual: [0, pieceDuration(piece)], unit: 'seconds' }}
          value={cue.start}
          isLocked={isLocked}
          change={(start) => retiming(id, set({ start }))}
        />
        <Row label={t('Mute')} help={t('Keeps the cue in the piece, unheard.')}>
          {beat?.muted ? (
            <span className="readout hint">{t('Muted with its beat')}</span>
          ) : (
            <ToggleField label={t('Mute')} value={cue.muted} change={(muted) => set({ muted })} />
          )}
        </Row>
        {!beat && <LockRow id={id} />}
      </Section>
      <Section label={t('Sound')}>
        <ParamRows
          specs={specs}
          holder={held(cue, followed, time)}
          start={cue.start}
          locked={isLocked ? ['length'] : []}
          update={(change, name) => (name === 'length' ? retiming(id, changing(change, name)) : changing(change, name))}
        />
        {followed.length > 0 && (
          <p className="hint">
            {t('Following the gesture until you set them: {names}.', {
              names: followed.map((name) => t(specs[name].label)).join(', '),
            })}
          </p>
        )}
      </Section>
    </>
  );
}
