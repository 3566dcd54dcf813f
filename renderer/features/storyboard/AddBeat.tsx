import { type Gesture, GESTURES, type Shot } from '@moyun/core';
import { appendBeat } from '@moyun/core/storyboard';
import { Plus } from 'lucide-react';
import { type FocusEvent, type KeyboardEvent, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../base/i18n/translate';
import { addAndSelect } from '../../base/selection/itemKinds';

/** The cell after a shot's beats. It opens into the gestures, and in an empty shot is always open. */
export function AddBeat({ shot }: { shot: Shot }): ReactNode {
  const [isAsked, setAsked] = useState(false);
  const isEmpty = shot.beats.length === 0;

  const turn = (cell: Element, isOpen: boolean): void => {
    flushSync(() => setAsked(isOpen));
    cell.querySelector('button')!.focus();
  };
  const add = (gesture: Gesture): void => {
    setAsked(false);
    addAndSelect('beat', (piece) => appendBeat(piece, shot.id, gesture));
  };
  const handleKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !isAsked) return;
    event.preventDefault();
    turn(event.currentTarget, false);
  };
  const leave = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (relatedTarget && !currentTarget.contains(relatedTarget)) setAsked(false);
  };
  return (
    <li className="board-add" data-empty={isEmpty} onKeyDown={handleKey} onBlur={leave}>
      {isAsked || isEmpty ? (
        <div role="group" aria-label={t('Add a beat')}>
          <p>{isEmpty ? t('This shot has no beats yet. Choose its first gesture.') : t('Choose a gesture.')}</p>
          {GESTURES.map((gesture) => (
            <button key={gesture.name} className="button" title={t(gesture.description)} onClick={() => add(gesture)}>
              {t(gesture.label)}
            </button>
          ))}
        </div>
      ) : (
        <button onClick={({ currentTarget }) => turn(currentTarget.parentElement!, true)}>
          <Plus />
          {t('Add a beat')}
        </button>
      )}
    </li>
  );
}
