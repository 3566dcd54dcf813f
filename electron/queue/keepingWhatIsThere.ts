import type { Destination } from '../exports/outputs';
import { t } from '../language';

/** A destination that fails sooner than replace a file, even one that appears while the job renders. */
export function keepingWhatIsThere(destination: Destination): Destination {
  const refuseIfTaken = async (): Promise<void> => {
    if (await destination.isTaken()) throw new Error(t('something of that name is there now; retry to replace it'));
  };
  return {
    ...destination,
    async open(...args) {
      await refuseIfTaken();
      const output = await destination.open(...args);
      return { ...output, commit: () => refuseIfTaken().then(() => output.commit()) };
    },
  };
}
