import { addShot, placeShots } from '@moyun/core';
import { soundLists, startAfter } from '@moyun/core/storyboard';
import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { usePiece } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { useDropPlace } from '../../base/placing/dropPlace';
import { transport } from '../../base/playback/transport';
import { addAndSelect } from '../../base/selection/itemKinds';
import { useSelection } from '../../base/selection/selection';
import { BoardHeading } from './BoardHeading';
import { Card } from './Card';
import { keepFocusOnBoard, selectedCard, useWantedCard } from './cards';
import { DragMarks } from './DragMarks';
import { beatLanding } from './landingPlace';
import { ShotCard } from './ShotCard';

/** Fills the window below the title bar. */
export function Storyboard(): ReactNode {
  const piece = usePiece();
  const shots = placeShots(piece);
  const sounds = useMemo(() => soundLists(piece, t), [piece]);
  const selectedId = useSelection(({ selected }) => selected.id);
  const board = useRef<HTMLElement>(null);

  // There is nothing here to watch, and pictures wait while the piece plays.
  useEffect(() => transport.pause(), []);
  useEffect(() => keepFocusOnBoard(), []);
  // A card that was selected from elsewhere, or has just been made, comes into sight.
  useEffect(() => {
    const { shot, beat = shot } = document.activeElement?.closest<HTMLElement>('.board-card')?.dataset ?? {};
    if (beat !== selectedId) useWantedCard.setState({ id: selectedCard()?.id });
  }, [selectedId]);
  useDropPlace(board, (pointer) => {
    const { shotId, place } = beatLanding(board.current!, pointer);
    const { shot, start } = shots.find((placed) => placed.shot.id === shotId)!;
    return { time: start + startAfter(shot, place) };
  });

  return (
    <main ref={board} className="storyboard" aria-label={t('Storyboard')}>
      <BoardHeading piece={piece} />
      <ol className="board-shots">
        {shots.map((placed) => {
          const { id, beats } = placed.shot;
          const isNeeded = id === selectedId || beats.some((beat) => beat.id === selectedId);
          return (
            <Card key={id} card={{ kind: 'shot', id }} isNeeded={isNeeded}>
              <ShotCard piece={piece} placed={placed} sounds={sounds} selectedId={selectedId} />
            </Card>
          );
        })}
      </ol>
      <div className="board-add">
        <button onClick={() => addAndSelect('shot', (current) => addShot(current))}>
          <Plus />
          {t('Add a shot')}
        </button>
      </div>
      <DragMarks />
    </main>
  );
}
