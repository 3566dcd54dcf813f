import { usePiece } from '../../../base/document/documentStore';
import { useTransport } from '../../../base/playback/transport';
import { useSelection } from '../../../base/selection/selection';
import { useSources } from '../../../base/sources/sources';
import { currentSight, type Sight } from '../sight';
import { useStage } from '../stageStore';

/** Renders again whenever the sight or the selection changes. A playing film is watched, so then it gives nothing. */
export function useRestingSight(): Sight | undefined {
  const time = useTransport(({ playing, restingTime }) => (playing ? undefined : restingTime));
  usePiece();
  useSources();
  useStage();
  useSelection();
  return time === undefined ? undefined : currentSight();
}
