import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { IconButton } from '../controls/IconButton';
import { t } from '../i18n/translate';

interface ModalProps {
  readonly title: string;
  readonly className: string;
  /** For a dialog with no Cancel of its own. */
  readonly hasCloseButton?: boolean;
  readonly onCancel: () => void;
  readonly children: ReactNode;
}

export function Modal({ title, className, hasCloseButton, onCancel, children }: ModalProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.querySelector<HTMLElement>('[data-first-focus]')?.focus();
    // Closing, unlike removal, gives the focus back.
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={`shell-dialog ${className}`}
      aria-label={title}
      onCancel={onCancel}
      // The studio's shortcuts rest while a dialog is open.
      onKeyDown={(event) => event.stopPropagation()}
      // Only a dialog with nothing to fill in gives way to a click beside it.
      onPointerDown={({ currentTarget, target, clientX: x, clientY: y }) => {
        const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
        const isBeside = target === currentTarget && (x < left || x > right || y < top || y > bottom);
        if (isBeside && !currentTarget.querySelector('form, footer')) onCancel();
      }}
    >
      <h2>{title}</h2>
      {hasCloseButton && <IconButton className="shell-close" icon={X} label={t('Close')} onClick={onCancel} />}
      {children}
    </dialog>
  );
}
