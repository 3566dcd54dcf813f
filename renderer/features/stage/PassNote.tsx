import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { t } from '../../base/i18n/translate';
import { useStage } from './stageStore';

/** Says that the stage is not showing the picture, for as long as that is so. */
export function PassNote(): ReactNode {
  const pass = useStage((state) => state.pass);
  if (pass === 'picture') return null;
  return (
    <div className="pass-note" onPointerDown={(event) => event.stopPropagation()}>
      <span role="status">
        {pass === 'alpha' ? t('Showing alpha, not the picture') : t('Showing the matte, not the picture')}
      </span>
      {pass === 'alpha' ? (
        <CommandButton id="showMatte" label="Matte" />
      ) : (
        <CommandButton id="showAlpha" label="Alpha" />
      )}
      <CommandButton id="showPicture" icon={X} />
    </div>
  );
}
