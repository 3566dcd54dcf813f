import type { ReactNode } from 'react';
import { CommandButton, useIsEnabled } from '../../../base/commands/CommandButton';
import { t } from '../../../base/i18n/translate';

const ALIGNS = ['alignLeft', 'alignCentre', 'alignRight', 'alignTop', 'alignMiddle', 'alignBottom'] as const;
const DISTRIBUTES = ['distributeAcross', 'distributeDown'] as const;

/** Shows what applies to the selection, if anything does. */
export function AlignBar(): ReactNode {
  const [aligns, distributes] = [useIsEnabled('alignLeft'), useIsEnabled('distributeAcross')];
  if (!aligns) return null;
  return (
    <div
      className="align-bar"
      role="group"
      aria-label={t('Align')}
      // A click leaves the keys to the stage.
      onMouseDown={(event) => event.preventDefault()}
    >
      {[...ALIGNS, ...(distributes ? DISTRIBUTES : [])].map((id) => (
        <CommandButton key={id} id={id} />
      ))}
    </div>
  );
}
