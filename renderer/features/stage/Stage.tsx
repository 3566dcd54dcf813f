import { Minimize } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { t } from '../../base/i18n/translate';
import { TransportBar } from '../../base/playback/TransportBar';
import { leaveFullScreen } from './fullScreen';
import { SoloNotice } from './SoloNotice';
import { useStage } from './stageStore';
import { StageToolbar } from './StageToolbar';
import { StageWindow } from './StageWindow';
import { BrushOptions } from './tools/BrushOptions';

export function Stage(): ReactNode {
  const isFullScreen = useStage((state) => state.isFullScreen);
  const isPainting = useStage(({ tool }) => tool === 'brush');
  useEffect(() => leaveFullScreen, []);
  return (
    <main className="stage" aria-label={t('Stage')} data-full-screen={isFullScreen || undefined}>
      <div className="stage-bars">
        <StageToolbar />
        {isPainting && <BrushOptions />}
      </div>
      <StageWindow />
      <div className="stage-transport">
        <SoloNotice />
        <TransportBar />
        {isFullScreen && <CommandButton id="fullScreen" icon={Minimize} label="Leave Full Screen" />}
      </div>
    </main>
  );
}
