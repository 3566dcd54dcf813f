import { type Beat, type BeatChanges, type Piece, type PlacedShot, updateBeat } from '@moyun/core';
import { beatStill } from '@moyun/core/storyboard';
import type { ReactNode } from 'react';
import { Disabling } from '../../base/controls/Disabling';
import { WordsField } from '../../base/controls/WordsField';
import type { Edit } from '../../base/document/documentStore';
import { beatName, unnamedLabel } from '../../base/document/names';
import { t } from '../../base/i18n/translate';
import { lockNote, retiming } from '../../base/selection/editModes';
import { CardActions } from './CardActions';
import { CardPicture } from './CardPicture';
import { Notes, Seconds, Sounds } from './fields';

interface Props {
  readonly piece: Piece;
  readonly placed: PlacedShot;
  readonly beat: Beat;
  readonly sounds?: string;
}

function stateOf({ muted, locked, start }: Beat, { shot }: PlacedShot): string | undefined {
  if (start >= shot.duration) return t('After the cut');
  if (muted) return t('Muted');
  return locked ? t('Locked') : undefined;
}

export function BeatCard({ piece, placed, beat, sounds = t('Silent') }: Props): ReactNode {
  const card = { kind: 'beat', id: beat.id } as const;
  const set =
    (changes: BeatChanges): Edit =>
    (current) =>
      updateBeat(current, beat.id, changes);
  const state = stateOf(beat, placed);
  return (
    <div role="group" aria-label={beatName(beat)}>
      <CardPicture
        card={card}
        label={beatName(beat)}
        still={beatStill(piece, placed.index, beat)}
        isLocked={beat.locked}
      />
      {state && <span className="board-state">{state}</span>}
      <div className="board-name">
        <WordsField
          label={t('Beat name')}
          placeholder={unnamedLabel(beat)}
          value={beat.name}
          change={(name) => set({ name })}
        />
        <CardActions card={card} canDelete={!beat.locked} />
      </div>
      <div className="board-timing">
        <Disabling reason={lockNote(beat.locked)}>
          <Seconds
            label={t('Start')}
            value={beat.start}
            range={{ min: Math.min(0, beat.start), max: placed.shot.duration, unit: 'seconds' }}
            change={(start) => retiming(beat.id, set({ start }))}
          />
          <Seconds
            label={t('Duration')}
            value={beat.duration}
            change={(duration) => retiming(beat.id, set({ duration }))}
          />
        </Disabling>
      </div>
      <Sounds sounds={sounds} />
      <Notes
        label={t('Beat notes')}
        placeholder={t('Add a note')}
        value={beat.notes}
        change={(notes) => set({ notes })}
      />
    </div>
  );
}
