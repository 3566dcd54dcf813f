import { VOICES } from '@moyun/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { type CommandId, COMMANDS, runCommand } from '../../base/commands/registry';
import { t } from '../../base/i18n/translate';
import { dragFromLibrary } from '../../base/placing/dragFromLibrary';
import { TileGroup } from '../../base/tiles/Tile';
import { placeCue } from './actions';

function CommandChip({ id }: { id: CommandId }): ReactNode {
  const { label, icon: Icon = Plus } = COMMANDS[id];
  return (
    <button className="chip wide" onClick={() => runCommand(id)}>
      <Icon />
      {t(label)}
    </button>
  );
}

export function SoundLibrary(): ReactNode {
  return (
    <>
      <TileGroup label={t('Add a cue')}>
        {Object.values(VOICES).map(({ name, label, description }) => (
          <button
            key={name}
            className="chip voice"
            title={t(description)}
            onClick={() => placeCue(name)}
            {...dragFromLibrary(t(label), ({ time }) => placeCue(name, time))}
          >
            <Plus />
            {t(label)}
          </button>
        ))}
        <CommandChip id="suggestNotes" />
      </TileGroup>
      <TileGroup label={t('Cut to your own music')}>
        <CommandChip id="importTrack" />
        <CommandChip id="tapMarker" />
        <CommandChip id="showMarkers" />
      </TileGroup>
    </>
  );
}
