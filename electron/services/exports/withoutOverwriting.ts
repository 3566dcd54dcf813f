import { t } from '../system/language';
import type { Destination } from './outputs';

/** A destination that replaces nothing, since the user has not agreed to that. */
export function withoutOverwriting(destination: Destination): Destination {
  return {
    ...destination,
    async open(fingerprint) {
      // Opening comes first: whatever appears after it is safe anyway.
      const output = await destination.open(fingerprint);
      if (!(await destination.isTaken().catch(() => true))) return output;
      await output.discard();
      throw new Error(t('something of that name is there now; retry to replace it'));
    },
  };
}
