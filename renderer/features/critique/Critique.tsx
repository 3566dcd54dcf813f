import { sortOutRemarks } from '@moyun/core/critique';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { CritiquePanel } from './CritiquePanel';
import { showCritique, useCritique } from './critiqueStore';
import { keepJudging } from './keepJudging';

function countText(count: number): string {
  if (count === 0) return t('No remarks');
  return count === 1 ? t('1 remark') : t('{count} remarks', { count });
}

/** The count of remarks in the title bar, and the panel that it opens. */
export function Critique(): ReactNode {
  const { remarks: all, isStale, isOpen } = useCritique();
  const dismissedRemarks = useDocument(({ piece }) => piece.dismissedRemarks);
  const houseStyle = useDocument(({ piece }) => piece.houseStyle);
  const { remarks, dismissed } = useMemo(
    () => sortOutRemarks(all ?? [], { dismissedRemarks, houseStyle }, t),
    [all, dismissedRemarks, houseStyle],
  );
  const whole = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => keepJudging(), []);
  useEffect(() => {
    if (!isOpen) return;
    const press = ({ target }: PointerEvent): void =>
      void (whole.current!.contains(target as Node) || showCritique(false));
    window.addEventListener('pointerdown', press, { capture: true });
    return () => window.removeEventListener('pointerdown', press, { capture: true });
  }, [isOpen]);

  const close = (): void => {
    showCritique(false);
    button.current!.focus();
  };
  return (
    <div ref={whole} className="critique">
      <button
        ref={button}
        className="critique-count"
        title={t('Critique (C)')}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        aria-busy={isStale}
        data-any={remarks.length > 0}
        onClick={() => showCritique(!isOpen)}
      >
        {all ? countText(remarks.length) : t('Critique')}
      </button>
      {isOpen && <CritiquePanel remarks={remarks} dismissed={dismissed} onClose={close} />}
    </div>
  );
}
