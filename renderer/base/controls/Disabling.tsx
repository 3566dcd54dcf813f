import type { ReactNode } from 'react';

/** Disables the controls within it, if there is a `reason` to. It takes no part in the layout. */
export function Disabling({ reason, children }: { reason?: string; children: ReactNode }): ReactNode {
  return (
    <fieldset
      className="disabling"
      role={reason ? undefined : 'none'}
      title={reason}
      disabled={reason !== undefined}
      // A disabled control still hears the press that would start a drag.
      onPointerDownCapture={(press) => reason && press.stopPropagation()}
    >
      {children}
    </fieldset>
  );
}
