import { usePiece } from '../../../base/document/documentStore';
import { useTransport } from '../../../base/playback/transport';
import { useSelection } from '../../../base/selection/selection';
import { useSources } from '../../../base/sources/sources';
import { useSolo } from '../solo';
import { currentScene, type StageScene } from '../stageScene';
import { useStage } from '../stageStore';
import { usePathChoice } from './pathStore';

/** Renders again whenever the scene or the selection changes. A playing film is watched, so then it gives nothing. */
export function usePausedScene(): StageScene | undefined {
  const time = useTransport(({ playing, restingTime }) => (playing ? undefined : restingTime));
  usePiece();
  useSources();
  useStage();
  useSolo();
  usePathChoice();
  useSelection();
  return time === undefined ? undefined : currentScene();
}
