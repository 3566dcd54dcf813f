import { findGesture, GESTURES, type Preset, PRESETS, VOICES } from '@moyun/core';
import type { UserPreset } from '@moyun/core/bridge';
import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { IconButton } from '../../base/controls/IconButton';
import { openDialog } from '../../base/dialogs/dialogs';
import { t } from '../../base/i18n/translate';
import { TileGroup, Tile } from '../../base/tiles/Tile';
import { PRESET_KINDS } from './kinds';
import { placePreset } from './placePreset';
import { PresetPicture } from './PresetPicture';
import { useUserPresets } from './userPresets';

function translated(preset: (typeof PRESETS)[number]): (typeof PRESETS)[number] {
  const named = { ...preset, name: t(preset.name), note: t(preset.note) };
  if (named.kind !== 'group') return named;
  return { ...named, beats: named.beats.map((beat) => (beat.name ? { ...beat, name: t(beat.name) } : beat)) };
}

export const BUILT_IN = PRESETS.map(translated);
const ofKind = (wanted: Preset['kind']): typeof BUILT_IN => BUILT_IN.filter(({ kind }) => kind === wanted);

const TILE_GROUPS = [
  { label: 'Palettes', presets: ofKind('palette') },
  { label: 'Groups', presets: ofKind('group') },
  ...GESTURES.map(({ name, label }) => ({
    label,
    presets: BUILT_IN.filter((preset) => preset.kind === 'beat' && preset.beat.gesture === name),
  })),
  { label: 'Papers', presets: ofKind('paper') },
  { label: 'Materials to paint on', presets: ofKind('texture') },
  { label: 'Curves', presets: ofKind('curve') },
  { label: 'Sound', presets: ofKind('sound') },
];

/** Case and accents aside, so that "enso" finds Ensō. */
const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Its kind, and the gesture or the voice that it has. */
function kindOf(preset: Preset): string {
  const maker =
    preset.kind === 'beat'
      ? findGesture(preset.beat.gesture)
      : preset.kind === 'sound'
        ? VOICES[preset.cue.voice]
        : undefined;
  return [t(PRESET_KINDS[preset.kind]), ...(maker ? [t(maker.label)] : [])].join(' · ');
}

function matches(preset: Preset, search: string): boolean {
  const words = plain([preset.name, preset.note, kindOf(preset)].join(' '));
  return plain(search)
    .split(/\s+/)
    .every((word) => words.includes(word));
}

type Use = typeof placePreset;

export function PresetTile({ preset, onUse = placePreset }: { preset: Preset; onUse?: Use }): ReactNode {
  return (
    <Tile
      label={preset.name}
      help={[preset.name, preset.note].join('\n').trim()}
      onUse={(place) => onUse(preset, place)}
    >
      <PresetPicture content={preset} />
    </Tile>
  );
}

export function UserTile({ stored, onUse }: { stored: UserPreset; onUse?: Use }): ReactNode {
  const label = t('Rename, export or delete {name}', { name: stored.preset.name });
  return (
    <div className="preset-own">
      <PresetTile preset={stored.preset} onUse={onUse} />
      <small>{kindOf(stored.preset)}</small>
      <IconButton icon={Pencil} label={label} onClick={() => openDialog({ name: 'editPreset', stored })} />
    </div>
  );
}

function Broken(): ReactNode {
  const { broken, folder } = useUserPresets();
  if (!broken.length) return null;
  return (
    <details className="preset-broken">
      <summary>
        {broken.length === 1
          ? t('One preset cannot be read')
          : t('{count} presets cannot be read', { count: broken.length })}
      </summary>
      {broken.map((problem) => (
        <p key={problem}>{problem}</p>
      ))}
      {folder && <p>{t('Mend or remove the file in {folder}', { folder })}</p>}
    </details>
  );
}

export function PresetLibrary(): ReactNode {
  const [search, setSearch] = useState('');
  const own = useUserPresets(({ presets }) => presets).filter(({ preset }) => matches(preset, search));
  const shelves = TILE_GROUPS.map(({ label, presets }) => ({
    label,
    presets: presets.filter((preset) => matches(preset, search)),
  })).filter(({ presets }) => presets.length);
  return (
    <>
      <div className="preset-tools">
        <input
          type="search"
          className="field text-field"
          aria-label={t('Search presets')}
          placeholder={t('Search')}
          value={search}
          // Undo then belongs to the words, and not to the piece.
          data-typing={search ? '' : undefined}
          onChange={({ target }) => setSearch(target.value)}
        />
        <CommandButton id="savePreset" />
        <CommandButton id="importPreset" />
      </div>
      <Broken />
      {(own.length > 0 || !search) && (
        <TileGroup label={t('Yours')}>
          {own.map((stored) => (
            <UserTile key={stored.id} stored={stored} />
          ))}
          {!own.length && (
            <p className="hint">
              {t('Select a beat or a cue that you like, and press the bookmark above to keep it here.')}
            </p>
          )}
        </TileGroup>
      )}
      {shelves.map(({ label, presets }) => (
        <TileGroup key={label} label={t(label)}>
          {presets.map((preset) => (
            <PresetTile key={preset.id} preset={preset} />
          ))}
        </TileGroup>
      ))}
      {!own.length && !shelves.length && (
        <p className="hint preset-none">
          {t('No preset matches. Try a gesture, such as “stroke”, or a word from a note.')}
        </p>
      )}
    </>
  );
}
