import { type FocusEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { currentSelection, useIsSelected } from '../../base/selection/selection';
import { type CardItem, selectCard } from './cards';
import { useHeldCard } from './dragCard';

/** Far enough ahead for Tab to find the next card filled. */
const NEAR_MARGIN = '600px';

interface Props {
  readonly card: CardItem;
  /** It is filled even when far out of sight. */
  readonly isNeeded: boolean;
  readonly isDimmed?: boolean;
  readonly children: ReactNode;
}

/** A shot or a beat on the board. Only those near the view hold anything, so a long piece stays light. */
export function Card({ card, isNeeded, isDimmed, children }: Props): ReactNode {
  const element = useRef<HTMLLIElement>(null);
  const [scene, setScene] = useState<{ isNear: boolean; lastHeight?: number }>({ isNear: false });
  const isHeld = useHeldCard(({ held }) => held?.id === card.id);
  const isFilled = scene.isNear || isNeeded;

  useEffect(() => {
    const see = (entries: IntersectionObserverEntry[]): void => {
      const { isIntersecting: isNear, boundingClientRect } = entries[entries.length - 1];
      setScene((before) => (before.isNear === isNear ? before : { isNear, lastHeight: boundingClientRect.height }));
    };
    const observer = new IntersectionObserver(see, {
      root: element.current!.closest('.storyboard'),
      rootMargin: NEAR_MARGIN,
    });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);

  const takeSelection = ({ target, currentTarget }: FocusEvent): void => {
    const isOwn = target.closest('.board-card') === currentTarget;
    if (isOwn && currentSelection().id !== card.id) selectCard(card);
  };
  return (
    <li
      ref={element}
      className={`board-card board-${card.kind}`}
      {...{ [`data-${card.kind}`]: card.id }}
      data-selected={useIsSelected(card)}
      data-dimmed={isHeld || isDimmed}
      style={isFilled ? undefined : { height: scene.lastHeight }}
      tabIndex={-1}
      onFocus={takeSelection}
    >
      {isFilled && children}
    </li>
  );
}
