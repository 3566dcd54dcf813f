import { type ReactNode, useRef } from 'react';
import { CommandButton } from '../../../base/commands/CommandButton';
import { t } from '../../../base/i18n/translate';
import { useDropPlace } from '../../../base/placing/dropPlace';
import { TransportBar } from '../../../base/playback/TransportBar';
import { zoomLabel } from '../../../base/viewport/viewport';
import { type CurrentPuppet, useCurrentPuppet } from '../currentPuppet';
import { useKeptFitted } from '../fitting/fitting';
import { ImportInvitation } from '../importing/ImportInvitation';
import { usePuppetEditor } from './editorStore';
import { MeshTable } from './MeshTable';
import { PuppetWindow } from './PuppetWindow';

function Toolbar(): ReactNode {
  const label = usePuppetEditor(({ viewport }) => zoomLabel(viewport));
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

function WorkArea({ current }: { current: CurrentPuppet }): ReactNode {
  const zone = useRef<HTMLDivElement>(null);
  const showsTable = usePuppetEditor((state) => state.showsTable);
  useKeptFitted(current);
  useDropPlace(zone, () => ({ joins: 'parts' }));
  return (
    <div ref={zone} className="bench-work">
      <PuppetWindow current={current} />
      {showsTable && <MeshTable current={current} />}
    </div>
  );
}

/** The middle of the Puppets workspace. */
export function PuppetEditor(): ReactNode {
  const current = useCurrentPuppet();
  return (
    <main className="stage" aria-label={t('Puppets')}>
      <Toolbar />
      {current ? <WorkArea current={current} /> : <ImportInvitation />}
      <TransportBar />
    </main>
  );
}
