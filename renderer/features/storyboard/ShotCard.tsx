import { type Piece, type PlacedShot, type Shot, type ShotChanges, TRANSITION_SETTINGS, updateShot } from '@moyun/core';
import { entriesOf, shotNumber, shotStill, spanLabel } from '@moyun/core/storyboard';
import { GripVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { ChoiceField } from '../../base/controls/ChoiceField';
import { WordsField } from '../../base/controls/WordsField';
import type { Edit } from '../../base/document/documentStore';
import { shotName } from '../../base/document/names';
import { t } from '../../base/i18n/translate';
import { retiming } from '../../base/selection/editModes';
import { AddBeat } from './AddBeat';
import { BeatCard } from './BeatCard';
import { Card } from './Card';
import { CardActions } from './CardActions';
import { CardPicture } from './CardPicture';
import { dragCard } from './dragCard';
import { Notes, Seconds, Sounds } from './fields';

interface Props {
  readonly piece: Piece;
  readonly placed: PlacedShot;
  readonly sounds: ReadonlyMap<string, string>;
  readonly selectedId?: string;
}

type Transition = Shot['transition'];

function TransitionFields({ value, change }: { value: Transition; change(value: Transition): Edit }): ReactNode {
  const { kind, duration } = TRANSITION_SETTINGS;
  const options = Object.entries(kind.options).map(([name, label]) => [name as Transition['kind'], t(label)] as const);
  return (
    <>
      <div className="board-field">
        <span aria-hidden>{t(kind.label)}</span>
        <ChoiceField
          label={t(kind.label)}
          value={value.kind}
          options={options}
          change={(kind) => change({ ...value, kind })}
        />
      </div>
      {value.kind !== 'cut' && (
        <Seconds
          label={t(duration.label)}
          value={value.duration}
          range={duration}
          change={(duration) => change({ ...value, duration })}
        />
      )}
    </>
  );
}

export function ShotCard({ piece, placed, sounds, selectedId }: Props): ReactNode {
  const { shot, index, start } = placed;
  const card = { kind: 'shot', id: shot.id } as const;
  const label = shotName(placed);
  const set =
    (changes: ShotChanges): Edit =>
    (current) =>
      updateShot(current, shot.id, changes);
  return (
    <section aria-label={label}>
      <header>
        <span
          className="board-grip"
          title={t('Drag to reorder')}
          onPointerDown={(press) => dragCard(press, card, label)}
        >
          <GripVertical />
          {shotNumber(index)}
        </span>
        <WordsField
          label={t('Shot name')}
          placeholder={t('Shot {number}', { number: index + 1 })}
          value={shot.name}
          change={(name) => set({ name })}
        />
        {index > 0 && <TransitionFields value={shot.transition} change={(transition) => set({ transition })} />}
        <Seconds
          label={t('Length')}
          value={shot.duration}
          change={(duration) => retiming(shot.id, set({ duration }))}
        />
        <span className="board-span">{spanLabel(start, shot.duration)}</span>
        <CardActions card={card} canDelete={piece.shots.length > 1} />
      </header>
      <div className="board-overview">
        <CardPicture card={card} label={label} still={shotStill(piece, placed)} />
        {sounds.has(shot.id) && <Sounds sounds={sounds.get(shot.id)!} />}
        <Notes
          label={t('Shot notes')}
          placeholder={t('What happens in this shot?')}
          value={shot.notes}
          change={(notes) => set({ notes })}
        />
      </div>
      <ol className="board-beats">
        {entriesOf(shot).map((entry) => (
          <Card
            key={entry.beat.id}
            card={{ kind: 'beat', id: entry.beat.id }}
            isNeeded={entry.beats.some(({ id }) => id === selectedId)}
            isDimmed={entry.beat.muted}
          >
            <BeatCard piece={piece} placed={placed} entry={entry} sounds={sounds.get(entry.beat.id)} />
          </Card>
        ))}
        <AddBeat shot={shot} />
      </ol>
    </section>
  );
}
