import type { ReactNode } from 'react';

/** Goes straight after a field, and says why its text was not taken. */
export function Refusal({ reason }: { reason?: string }): ReactNode {
  return (
    reason && (
      <small className="refusal" role="alert">
        {reason}
      </small>
    )
  );
}
