import { type ReactNode, useRef } from 'react';
import { CommandButton } from '../../../base/commands/CommandButton';
import { t } from '../../../base/i18n/translate';
import { useDropPlace } from '../../../base/placing/dropPlace';
import { TransportBar } from '../../../base/playback/TransportBar';
import { zoomLabel } from '../../../base/viewport/viewport';
import { useKeptFitted } from '../fitting/fitting';
import { ImportInvitation } from '../importing/ImportInvitation';
import { type PuppetInHand, usePuppetInHand } from '../puppetInHand';
import { useBench } from './benchStore';
import { BenchWindow } from './BenchWindow';
import { MeshTable } from './MeshTable';

function Toolbar(): ReactNode {
  const label = useBench(({ viewport }) => zoomLabel(viewport));
  return (
    <div className="stage-toolbar">
      <div role="group" aria-label={t('Tools')}>
        <CommandButton id="arrangeTool" label="Arrange" />
        <CommandButton id="boneTool" label="Bones" />
        <CommandButton id="softBrushTool" label="Soft brush" />
        <CommandButton id="tailTool" label="Tail" />
        <CommandButton id="poseTool" label="Pose" />
        <CommandButton id="puppetHandTool" data-spare />
      </div>
      <div className="stage-aids" role="group" aria-label={t('Overlays')}>
        <CommandButton id="showBones" />
        <CommandButton id="showMesh" />
        <CommandButton id="showLines" />
        <CommandButton id="showWeights" />
        <CommandButton id="compareGrid" />
        <CommandButton id="compareBrushless" />
        <CommandButton id="showMeshTable" />
      </div>
      <div role="group" aria-label={t('Zoom')}>
        <CommandButton id="zoomPuppetOut" data-spare />
        <CommandButton id="fitPuppet" label={label} title={t('Fit the Puppet')} data-zoom />
        <CommandButton id="zoomPuppetIn" data-spare />
      </div>
    </div>
  );
}

function Work({ hand }: { hand: PuppetInHand }): ReactNode {
  const zone = useRef<HTMLDivElement>(null);
  const showsTable = useBench((state) => state.showsTable);
  useKeptFitted(hand);
  useDropPlace(zone, () => ({ joins: 'parts' }));
  return (
    <div ref={zone} className="bench-work">
      <BenchWindow hand={hand} />
      {showsTable && <MeshTable hand={hand} />}
    </div>
  );
}

/** The middle of the Puppets workspace. */
export function PuppetBench(): ReactNode {
  const hand = usePuppetInHand();
  return (
    <main className="stage" aria-label={t('Puppets')}>
      <Toolbar />
      {hand ? <Work hand={hand} /> : <ImportInvitation />}
      <TransportBar />
    </main>
  );
}
