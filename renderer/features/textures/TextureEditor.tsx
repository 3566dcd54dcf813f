import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { t } from '../../base/i18n/translate';
import { zoomLabel } from '../../base/viewport/viewport';
import { useCurrentTexture } from './currentTexture';
import { SeedGrid } from './SeedGrid';
import { GROWING_VIEWS } from './swatch';
import { useTextureView } from './textureView';
import { TextureWindow } from './TextureWindow';

function Toolbar(): ReactNode {
  const label = useTextureView(({ viewport }) => zoomLabel(viewport));
  return (
    <div className="stage-toolbar">
      <div role="group" aria-label={t('View')}>
        <CommandButton id="textureView.colour" label="Colour" />
        <CommandButton id="textureView.relief" label="Relief" />
        <CommandButton id="textureView.height" label="Height map" />
        <CommandButton id="textureView.normal" label="Normals" />
        <CommandButton id="textureView.alpha" label="Alpha" />
      </div>
      <div className="stage-aids">
        <CommandButton id="tileTexture" />
      </div>
      <div role="group" aria-label={t('Zoom')}>
        <CommandButton id="zoomTextureOut" data-spare />
        <CommandButton id="fitTexture" label={label} title={t('Fit the Texture')} data-zoom />
        <CommandButton id="zoomTextureIn" data-spare />
      </div>
    </div>
  );
}

function Slider({ label, name, max }: { label: string; name: 'light' | 'progress'; max: number }): ReactNode {
  const value = useTextureView((state) => state[name]);
  return (
    <label>
      {t(label)}
      <input
        type="range"
        className="slider"
        max={max}
        step={max / 40}
        value={value}
        onChange={({ target }) => useTextureView.setState({ [name]: target.valueAsNumber })}
      />
    </label>
  );
}

/** The middle of the Textures workspace: the preview, and the same texture on other seeds. */
export function TextureEditor(): ReactNode {
  const { texture } = useCurrentTexture();
  const view = useTextureView((state) => state.view);
  return (
    <main className="texture-bench" aria-label={t('Textures')}>
      <Toolbar />
      <TextureWindow texture={texture} />
      <SeedGrid texture={texture} />
      <div className="texture-sliders">
        {GROWING_VIEWS.includes(view) && <Slider label="Growth" name="progress" max={1} />}
        {view === 'relief' && <Slider label="Light from" name="light" max={360} />}
      </div>
    </main>
  );
}
