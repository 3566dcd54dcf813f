import type { ReactNode } from 'react';
import { ContextMenu } from '../base/commands/ContextMenu';
import { useDialog } from '../base/dialogs/dialogs';
import { ShellDialogs } from '../base/dialogs/ShellDialogs';
import { useShell } from '../base/host/host';
import { t } from '../base/i18n/translate';
import { NoticeStack } from '../base/notices/NoticeStack';
import { ResourceLinks } from '../base/rows/SpecField';
import { StaggerDialog, StretchDialog } from '../base/selection/timingDialogs';
import { useWorkspace } from '../base/workspace/workspace';
import { DropHint } from '../features/dropping/DropHint';
import { DeliveryView } from '../features/export/DeliveryView';
import { FarmDialog } from '../features/export/FarmDialog';
import { CommandPalette } from '../features/menus/CommandPalette';
import { ShortcutSheet } from '../features/menus/ShortcutSheet';
import { EditPresetDialog } from '../features/presets/EditPresetDialog';
import { SavePresetDialog } from '../features/presets/SavePresetDialog';
import { openPuppet } from '../features/puppets/currentPuppet';
import { currentFraming } from '../features/stage/stageStore';
import { FormatDialog } from '../features/start/FormatDialog';
import { Start } from '../features/start/Start';
import { openTexture } from '../features/textures/currentTexture';
import { ExportTextureDialog } from '../features/textures/ExportTextureDialog';
import { Panels } from './Panels';
import { TitleBar } from './TitleBar';

const RESOURCE_LINKS = {
  textures: { edit: t('Edit this texture'), make: t('Make a texture'), open: openTexture },
  puppets: { edit: t('Rig and pose this puppet'), make: t('Make a puppet'), open: openPuppet },
};

function StudioDialog(): ReactNode {
  const { dialog } = useDialog();
  switch (dialog?.name) {
    case 'palette':
      return <CommandPalette />;
    case 'shortcuts':
      return <ShortcutSheet />;
    case 'format':
      return <FormatDialog />;
    case 'savePreset':
      return <SavePresetDialog suggested={dialog.kind} />;
    case 'exportTexture':
      return <ExportTextureDialog />;
    case 'farm':
      return <FarmDialog />;
    case 'stagger':
      return <StaggerDialog framing={currentFraming()} />;
    case 'stretch':
      return <StretchDialog />;
    case 'editPreset':
      return <EditPresetDialog stored={dialog.stored} />;
  }
}

export function App(): ReactNode {
  const hasStarted = useShell(({ shell }) => shell !== undefined);
  const { workspace } = useWorkspace();
  return (
    <div className="app">
      {hasStarted && <TitleBar />}
      <div className="panel">
        {!hasStarted ? (
          <NoticeStack />
        ) : workspace === 'start' ? (
          <Start />
        ) : workspace === 'delivery' ? (
          <DeliveryView />
        ) : (
          <ResourceLinks value={RESOURCE_LINKS}>
            <Panels workspace={workspace} />
          </ResourceLinks>
        )}
      </div>
      <DropHint />
      <ContextMenu />
      <StudioDialog />
      <ShellDialogs />
    </div>
  );
}
