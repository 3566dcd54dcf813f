import type { ReactNode } from 'react';
import { t } from '../../base/i18n/translate';
import { usePreview } from '../../base/playback/previewState';
import { useStage } from './stageStore';
import { hintFor } from './tools/hints';
import { useSitting } from './tools/sitting';
import { usePausedScene } from './tools/usePausedScene';

/** One line under the frame: what the stage is busy with, or else how to use the current tool. */
export function StageHint(): ReactNode {
  const { isComplete, isCaching } = usePreview();
  const { tool, isDrawingToSave } = useStage();
  useSitting();
  const scene = usePausedScene();
  const busy =
    (isDrawingToSave && t('Drawing the frame…')) ||
    (!isComplete && t('Preparing ink…')) ||
    (isCaching && t('Sharpening the loop…'));
  const hint = scene && hintFor(tool);
  return (
    <div className="stage-hint">
      {busy && <span className="stage-busy">{busy}</span>}
      <p id="stage-hint">{hint}</p>
    </div>
  );
}
