import { STEM_NAMES } from '@moyun/core';
import type { Menu } from '@moyun/core/bridge';
import { host } from '../app/host';
import { t } from '../i18n/translate';
import { isEnabled } from './command';
import { type CommandId, COMMANDS, watchCommands } from './commands';

/** Commands in groups, with a rule between one group and the next. */
export type MenuGroups = readonly (readonly CommandId[])[];

export const EXPORT_GROUPS: MenuGroups = [
  ['exportFilm', 'exportSound', 'exportFrames'],
  STEM_NAMES.map((stem) => `exportStem.${stem}` as const),
];

export const MENUS: readonly { id: string; label: string; groups: MenuGroups }[] = [
  { id: 'file', label: 'File', groups: [['new', 'open'], ['save', 'saveAs'], ...EXPORT_GROUPS, ['close']] },
  {
    id: 'edit',
    label: 'Edit',
    groups: [['undo', 'redo'], ['duplicate', 'delete', 'deselect'], ['bringForward', 'sendBackward'], ['addShot']],
  },
  {
    id: 'sound',
    label: 'Sound',
    groups: [['suggestNotes', 'importTrack'], ['tapMarker', 'showMarkers'], ['showMixer']],
  },
  {
    id: 'play',
    label: 'Playback',
    groups: [
      ['play', 'loop'],
      ['previousFrame', 'nextFrame', 'backASecond', 'onASecond'],
      ['goToStart', 'goToEnd'],
    ],
  },
  { id: 'view', label: 'View', groups: [['zoomIn', 'zoomOut', 'zoomToFit']] },
];

function nativeItem(id: CommandId): Menu['items'][number] {
  const command = COMMANDS[id];
  const accelerator = command.keys?.[0].replace('Mod', 'CmdOrCtrl');
  return { command: id, label: t(command.label), accelerator, enabled: isEnabled(command) };
}

export function keepNativeMenus(): void {
  let sent = '';
  const send = (): void => {
    const menus = MENUS.map(({ id, label, groups }) => ({
      id,
      label: t(label),
      items: groups.flatMap((group) => ['separator' as const, ...group.map(nativeItem)]).slice(1),
    }));
    if (JSON.stringify(menus) !== sent) void host.setMenus(menus);
    sent = JSON.stringify(menus);
  };
  watchCommands(send);
  send();
}
