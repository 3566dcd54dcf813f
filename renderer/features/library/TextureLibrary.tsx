import { type Preset, resourcesOf } from '@moyun/core';
import { TEXTURES } from '@moyun/core/craft';
import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { TileGroup } from '../../base/tiles/Tile';
import { BUILT_IN, PresetTile, UserTile } from '../presets/PresetLibrary';
import { useUserPresets } from '../presets/userPresets';
import { replaceTexture } from '../textures/actions';
import { openTexture, useCurrentTexture } from '../textures/currentTexture';
import { TextureThumbnail } from '../textures/TextureThumbnail';

function takeSettings(preset: Preset): void {
  if (preset.kind === 'texture') replaceTexture(preset);
}

function PieceTextures(): ReactNode {
  const textures = Object.entries(useDocument(({ piece, base }) => resourcesOf(base ?? piece, 'textures')));
  const current = useCurrentTexture().name;
  return (
    <TileGroup label={t('In this piece')} tools={<CommandButton id="newTexture" />}>
      {textures.map(([name, texture], index) => (
        <button
          key={index}
          className="tile"
          title={name}
          aria-pressed={name === current}
          onClick={() => openTexture(name)}
        >
          <TextureThumbnail texture={texture} />
          <span>{name}</span>
        </button>
      ))}
      {!textures.length && (
        <p className="hint">{t('Pick a preset or change a setting, and the texture is kept with the piece.')}</p>
      )}
    </TileGroup>
  );
}

/** The piece's textures, then presets, which give their settings to the current one. */
export function TextureLibrary(): ReactNode {
  const own = useUserPresets(({ presets }) => presets).filter(({ preset }) => preset.kind === 'texture');
  return (
    <aside className="library texture-shelves" aria-label={t('Library')}>
      <div className="shelves">
        <PieceTextures />
        <TileGroup label={t('Your presets')} tools={<CommandButton id="savePreset" />}>
          {own.map((stored) => (
            <UserTile key={stored.id} stored={stored} onUse={takeSettings} />
          ))}
          {!own.length && <p className="hint">{t('Press the bookmark to keep a texture for other pieces.')}</p>}
        </TileGroup>
        {TEXTURES.map(({ name, label }) => (
          <TileGroup key={name} label={t(label)}>
            {BUILT_IN.filter((preset) => preset.kind === 'texture' && preset.texture.kind === name).map((preset) => (
              <PresetTile key={preset.id} preset={preset} onUse={takeSettings} />
            ))}
          </TileGroup>
        ))}
      </div>
    </aside>
  );
}
