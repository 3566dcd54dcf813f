import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';

interface ModalProps {
  readonly title: string;
  readonly className: string;
  readonly onCancel: () => void;
  readonly children: ReactNode;
}

export function Modal({ title, className, onCancel, children }: ModalProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const element = dialog.current!;
    if (!element.open) element.showModal();
    element.querySelector<HTMLElement>('[data-first-focus]')?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={`shell-dialog ${className}`}
      aria-label={title}
      onCancel={onCancel}
      // The studio's shortcuts rest while a dialog is open.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}
