import { type Still, stillKey } from '@moyun/core/storyboard';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '../../base/i18n/translate';
import { Thumbnail } from '../../base/thumbnails/Thumbnail';
import { type CardItem, openOnStage, useWantedCard } from './cards';
import { dragCard } from './dragCard';

interface Props {
  readonly card: CardItem;
  readonly label: string;
  readonly still: Still;
  readonly isLocked?: boolean;
}

/** The same object for as long as the picture is the same, so that other edits do not repaint it. */
function useSteadyStill(still: Still): Still {
  const key = stillKey(still);
  const [kept, keep] = useState({ key, still });
  if (kept.key !== key) keep({ key, still });
  return kept.still;
}

/** Left and right go through every card; up and down go from shot to shot. */
function focusNeighbour({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
  const isAcross = key === 'ArrowLeft' || key === 'ArrowRight';
  const from = isAcross
    ? currentTarget
    : currentTarget.closest('.board-shot')!.querySelector<HTMLElement>('.board-picture')!;
  const pictures = [
    ...document.querySelectorAll<HTMLElement>(isAcross ? '.board-picture' : '.board-picture[data-kind="shot"]'),
  ];
  pictures[pictures.indexOf(from) + (key === 'ArrowRight' || key === 'ArrowDown' ? 1 : -1)]?.focus();
}

/** A card's live picture, which is also its handle: for the focus, for dragging, and for opening it. */
export function CardPicture({ card, label, still, isLocked }: Props): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const isWanted = useWantedCard(({ id }) => id === card.id);
  useEffect(() => {
    if (!isWanted) return;
    button.current!.focus();
    button.current!.scrollIntoView({ block: 'nearest' });
    useWantedCard.setState({ id: undefined });
  }, [isWanted]);

  const handleKey = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Enter') openOnStage(card);
    else if (event.key.startsWith('Arrow')) focusNeighbour(event);
    else return;
    event.preventDefault();
  };
  return (
    <button
      ref={button}
      className="board-picture"
      data-kind={card.kind}
      aria-label={label}
      title={
        isLocked
          ? t('Locked. Double-click to open it on the stage.')
          : t('Drag to reorder. Double-click to open it on the stage.')
      }
      onPointerDown={(press) => isLocked || dragCard(press, card, label)}
      onDoubleClick={() => openOnStage(card)}
      onKeyDown={handleKey}
    >
      <Thumbnail sample={useSteadyStill(still)} rank={card.kind === 'shot' ? 0 : 1} />
    </button>
  );
}
