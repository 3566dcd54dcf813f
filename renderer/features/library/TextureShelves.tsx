import { type Preset, resourcesOf } from '@moyun/core';
import { TEXTURES } from '@moyun/core/craft';
import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { Shelf } from '../../base/tiles/Tile';
import { BUILT_IN, PresetTile, UserTile } from '../presets/PresetShelves';
import { useUserPresets } from '../presets/userPresets';
import { replaceTexture } from '../textures/actions';
import { openTexture, useTextureInHand } from '../textures/textureInHand';
import { TextureThumbnail } from '../textures/TextureThumbnail';

function takeSettings(preset: Preset): void {
  if (preset.kind === 'texture') replaceTexture(preset);
}

function PieceShelf(): ReactNode {
  const textures = Object.entries(useDocument(({ piece, base }) => resourcesOf(base ?? piece, 'textures')));
  const inHand = useTextureInHand().name;
  return (
    <Shelf label={t('In this piece')} tools={<CommandButton id="newTexture" />}>
      {textures.map(([name, texture], index) => (
        <button
          key={index}
          className="tile"
          title={name}
          aria-pressed={name === inHand}
          onClick={() => openTexture(name)}
        >
          <TextureThumbnail texture={texture} />
          <span>{name}</span>
        </button>
      ))}
      {!textures.length && (
        <p className="hint">{t('Pick a preset or change a setting, and the texture is kept with the piece.')}</p>
      )}
    </Shelf>
  );
}

/** The piece's textures, then presets, which give their settings to the one in hand. */
export function TextureShelves(): ReactNode {
  const own = useUserPresets(({ presets }) => presets).filter(({ preset }) => preset.kind === 'texture');
  return (
    <aside className="library texture-shelves" aria-label={t('Library')}>
      <div className="shelves">
        <PieceShelf />
        <Shelf label={t('Your presets')} tools={<CommandButton id="savePreset" />}>
          {own.map((stored) => (
            <UserTile key={stored.id} stored={stored} onUse={takeSettings} />
          ))}
          {!own.length && <p className="hint">{t('Press the bookmark to keep a texture for other pieces.')}</p>}
        </Shelf>
        {TEXTURES.map(({ name, label }) => (
          <Shelf key={name} label={t(label)}>
            {BUILT_IN.filter((preset) => preset.kind === 'texture' && preset.texture.kind === name).map((preset) => (
              <PresetTile key={preset.id} preset={preset} onUse={takeSettings} />
            ))}
          </Shelf>
        ))}
      </div>
    </aside>
  );
}
