import { removeResource, resourcesOf } from '@moyun/core';
import * as icons from 'lucide-react';
import { type CommandBody, defineCommands } from '../../base/commands/command';
import { openDialog } from '../../base/dialogs/dialogs';
import { currentPiece, edit, useDocument } from '../../base/document/documentStore';
import { FITTED } from '../../base/viewport/viewport';
import { inWorkspace, useWorkspace } from '../../base/workspace/workspace';
import { addTexture, drawTextureInInk, paintOnTexture, shuffleSeed } from './actions';
import { currentTexture, freshTexture, openTexture } from './currentTexture';
import type { SwatchView } from './swatch';
import { changeTextureViewport, useTextureView, zoomTexture } from './textureView';

const enabled = (): boolean => inWorkspace('textures');
const isKept = (): boolean => enabled() && Object.keys(resourcesOf(currentPiece(), 'textures')).length > 0;
const isTiled = (): boolean => useTextureView.getState().isTiled;

function show(view: SwatchView): CommandBody {
  const checked = (): boolean => useTextureView.getState().view === view;
  return { section: 'texture/views', enabled, checked, run: () => useTextureView.setState({ view }) };
}

function zoom(run: () => void): CommandBody {
  return { section: 'texture/zoom', enabled, run };
}

export const TEXTURE_COMMANDS = defineCommands(
  {
    newTexture: {
      label: 'New Texture',
      section: 'texture/table',
      icon: icons.Plus,
      run: () => addTexture(freshTexture()),
    },
    duplicateTexture: {
      label: 'Duplicate Texture',
      section: 'texture/table',
      icon: icons.Copy,
      enabled: isKept,
      run: () => addTexture(currentTexture()),
    },
    deleteTexture: {
      label: 'Delete Texture',
      section: 'texture/table',
      icon: icons.Trash2,
      enabled: isKept,
      run: () => edit((piece) => removeResource(piece, 'textures', currentTexture(piece).name)),
    },
    shuffleTexture: {
      label: 'Shuffle the Seed',
      section: 'texture/table',
      icon: icons.Dices,
      keys: ['Shift+S'],
      enabled,
      run: shuffleSeed,
    },
    paintOnTexture: { label: 'Use as Paper', section: 'texture/use', whileTyping: true, enabled, run: paintOnTexture },
    drawTexture: { label: 'Add as Beat', section: 'texture/use', whileTyping: true, enabled, run: drawTextureInInk },
    'textureView.colour': { label: 'Show the Colour', keys: ['Alt+1'], ...show('colour') },
    'textureView.relief': { label: 'Show the Lit Relief', keys: ['Alt+2'], ...show('relief') },
    'textureView.height': { label: 'Show the Height Map', keys: ['Alt+3'], ...show('height') },
    'textureView.normal': { label: 'Show the Normal Map', keys: ['Alt+4'], ...show('normal') },
    'textureView.alpha': { label: 'Show the Alpha', keys: ['Alt+5'], ...show('alpha') },
    tileTexture: {
      label: 'Tiled View',
      icon: icons.Grid3x3,
      keys: ['Shift+T'],
      checked: isTiled,
      ...zoom(() => useTextureView.setState({ isTiled: !isTiled() })),
    },
    zoomTextureIn: { label: 'Enlarge the Texture', icon: icons.Plus, ...zoom(() => zoomTexture(1)) },
    zoomTextureOut: { label: 'Reduce the Texture', icon: icons.Minus, ...zoom(() => zoomTexture(-1)) },
    fitTexture: { label: 'Fit the Texture', ...zoom(() => changeTextureViewport(() => FITTED)) },
    exportTexture: {
      label: 'Export Texture…',
      section: 'file/pictures',
      whileTyping: true,
      run() {
        openTexture();
        openDialog({ name: 'exportTexture' });
      },
    },
  },
  [useTextureView, useWorkspace, useDocument],
);
