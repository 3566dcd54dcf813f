import { removeResource } from '@moyun/core';
import { clearMotion, groupPart, resetAnchor } from '@moyun/core/puppet';
import * as icons from 'lucide-react';
import { type CommandBody, defineCommands } from '../../base/commands/command';
import type { MenuSection } from '../../base/commands/menuSections';
import { currentPiece, type Edit, edit, useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { transport, useTransport } from '../../base/playback/transport';
import { FITTED, ZOOM_STEP, zoomedBy } from '../../base/viewport/viewport';
import { inWorkspace, useWorkspace } from '../../base/workspace/workspace';
import * as actions from './actions';
import { changeRig, currentPuppet, usePuppetChoice } from './currentPuppet';
import {
  changePuppetViewport,
  type Comparison,
  type OverlayName,
  type PuppetTool,
  takeTool,
  usePuppetEditor,
} from './editor/editorStore';
import { fittedPuppet, useLastFitting } from './fitting/fitting';
import { chooseDrawing, chooseParts, chooseReplacement, chooseStates } from './importing/imports';
import { placePuppet } from './importing/placePuppet';
import { changeMotion, showCurrentBeat } from './motion';

const enabled = (): boolean => inWorkspace('puppets') && currentPuppet() !== undefined;
const hasPart = (): boolean => enabled() && actions.chosenPart() !== undefined;
const hasPicture = (): boolean => enabled() && Boolean(actions.chosenPart()?.states.length);
/** What reads the drawing's ink has to wait for the first fitting. */
const hasArtwork = (): boolean => enabled() && fittedPuppet(currentPuppet()!).cuts.length > 0;
const canSway = (): boolean => hasArtwork() && currentPuppet()!.placed !== undefined;

/** It rests while it would change nothing. */
function editing(section: MenuSection, change: Edit): CommandBody {
  return { section, enabled: () => enabled() && change(currentPiece()) !== currentPiece(), run: () => edit(change) };
}

function pick(tool: PuppetTool): CommandBody {
  const run = (): void => {
    if (tool !== 'pose' && tool !== 'hand') transport.pause();
    if (tool === 'pose') showCurrentBeat();
    takeTool(tool);
  };
  return { section: 'puppet/tools', enabled, checked: () => usePuppetEditor.getState().tool === tool, run };
}

function overlay(name: OverlayName): CommandBody {
  const checked = (): boolean => usePuppetEditor.getState().overlays[name];
  const run = (): void =>
    usePuppetEditor.setState(({ overlays }) => ({ overlays: { ...overlays, [name]: !checked() } }));
  return { section: 'puppet/overlays', enabled, checked, run };
}

function compare(comparison: Comparison): CommandBody {
  const checked = (): boolean => usePuppetEditor.getState().comparison === comparison;
  const run = (): void =>
    usePuppetEditor.setState(checked() ? { comparison: undefined } : { comparison, tool: 'pose' });
  return { section: 'puppet/overlays', enabled, checked, run };
}

function along(kind: Parameters<typeof actions.addAlongChosen>[0]): CommandBody {
  const run = (): void => actions.addAlongChosen(kind);
  return { section: 'puppet/controls', icon: icons.Plus, enabled: () => hasPicture() && hasArtwork(), run };
}

function zoom(run: () => void): CommandBody {
  return { section: 'puppet/zoom', enabled, repeats: true, run };
}

const zoomBy = (factor: number): CommandBody =>
  zoom(() => changePuppetViewport((viewport, frame) => zoomedBy(viewport, frame, factor)));

export const PUPPET_COMMANDS = defineCommands(
  {
    importDrawing: { label: 'Import a Drawing…', section: 'puppet/import', icon: icons.Plus, run: chooseDrawing },
    importParts: { label: 'Add Parts…', section: 'puppet/import', icon: icons.Plus, enabled, run: chooseParts },
    importStates: {
      label: 'Add States…',
      section: 'puppet/import',
      icon: icons.Plus,
      enabled: hasPicture,
      run: chooseStates,
    },
    replacePicture: {
      label: 'Replace Picture…',
      section: 'puppet/import',
      enabled: hasPicture,
      run: () => chooseReplacement(),
    },
    placePuppet: {
      label: 'Add the Puppet as a Beat',
      section: 'puppet/table',
      enabled,
      run: () => placePuppet(currentPuppet()!.name, currentPuppet()!.rig),
    },
    remeshPuppet: { label: 'Re-mesh for Its Size', ...editing('puppet/table', actions.remeshing) },
    cropPuppet: { label: 'Crop to the Parts', section: 'puppet/table', enabled: hasArtwork, run: actions.cropToParts },
    resetAnchor: { label: 'Reset the Anchor', ...editing('puppet/table', changeRig(resetAnchor)) },
    deletePuppet: {
      label: 'Delete Puppet',
      section: 'puppet/table',
      icon: icons.Trash2,
      enabled,
      run: () => edit((piece) => removeResource(piece, 'puppets', currentPuppet()!.name)),
    },
    raisePart: {
      label: 'Raise the Part',
      icon: icons.ArrowUp,
      keys: ['Alt+Up'],
      repeats: true,
      ...editing('puppet/parts', actions.restackingChosen(1)),
    },
    lowerPart: {
      label: 'Lower the Part',
      icon: icons.ArrowDown,
      keys: ['Alt+Down'],
      repeats: true,
      ...editing('puppet/parts', actions.restackingChosen(-1)),
    },
    groupPart: {
      label: 'Put the Part in a Group',
      section: 'puppet/parts',
      icon: icons.FolderPlus,
      enabled: hasPart,
      run: () => edit(changeRig((rig) => groupPart(rig, actions.chosenPart()!.id, t('Group')))),
    },
    deleteInPuppet: {
      label: 'Delete the Part or Control',
      icon: icons.Trash2,
      ...editing('puppet/parts', actions.removingChosen),
    },
    addBone: { label: 'Add a Bone Along the Part', ...along('bones') },
    addSoftBrush: { label: 'Add a Soft Brush Over the Part', ...along('brushes') },
    addTail: { label: 'Add a Tail Along the Part', ...along('tails') },
    arrangeTool: { label: 'Arrange Tool', keys: ['V'], ...pick('arrange') },
    boneTool: { label: 'Bone Tool', keys: ['B'], ...pick('bones') },
    softBrushTool: { label: 'Soft Brush Tool', keys: ['G'], ...pick('brush') },
    tailTool: { label: 'Tail Tool', keys: ['T'], ...pick('tail') },
    poseTool: { label: 'Pose Tool', keys: ['P'], ...pick('pose') },
    puppetHandTool: { label: 'Pan the Puppet', icon: icons.Hand, keys: ['H'], ...pick('hand') },
    showPuppetBeat: {
      label: 'Go to Its Beat',
      section: 'puppet/motion',
      enabled: () => enabled() && currentPuppet()!.placed !== undefined,
      run: showCurrentBeat,
    },
    swayPuppet: { label: 'Sway', section: 'puppet/motion', keys: ['Shift+S'], enabled: canSway, run: actions.sway },
    clearMotion: {
      label: 'Clear the Motion',
      ...editing(
        'puppet/motion',
        changeMotion((beat) => clearMotion(beat)),
      ),
    },
    showBones: { label: 'Show Bones and Tails', icon: icons.Bone, keys: ['Alt+1'], ...overlay('bones') },
    showMesh: { label: 'Show the Mesh', icon: icons.Triangle, keys: ['Alt+2'], ...overlay('mesh') },
    showLines: { label: 'Show the Outline and Inner Lines', icon: icons.Spline, keys: ['Alt+3'], ...overlay('lines') },
    showWeights: { label: 'Show Brush Weights', icon: icons.Contrast, keys: ['Alt+4'], ...overlay('weights') },
    compareGrid: { label: 'Compare with a Plain Grid', icon: icons.Grid3x3, ...compare('grid') },
    compareBrushless: { label: 'Compare Without Soft Brushes', icon: icons.Columns2, ...compare('brushless') },
    showMeshTable: {
      label: 'Show the Mesh Table',
      section: 'puppet/overlays',
      icon: icons.Table2,
      keys: ['Alt+5'],
      enabled,
      checked: () => usePuppetEditor.getState().showsTable,
      run: () => usePuppetEditor.setState(({ showsTable }) => ({ showsTable: !showsTable })),
    },
    soloPart: {
      label: 'Solo the Part',
      section: 'puppet/zoom',
      icon: icons.Focus,
      keys: ['Shift+F'],
      enabled: () => hasPart() || (enabled() && usePuppetEditor.getState().solo !== undefined),
      checked: () => usePuppetEditor.getState().solo !== undefined,
      run: actions.toggleSolo,
    },
    zoomToPart: { label: 'Zoom to the Part', icon: icons.ZoomIn, keys: ['F'], ...zoom(actions.zoomToChosen) },
    zoomPuppetIn: { label: 'Enlarge the Puppet', icon: icons.Plus, keys: ['Mod+=', 'Mod++'], ...zoomBy(ZOOM_STEP) },
    zoomPuppetOut: { label: 'Reduce the Puppet', icon: icons.Minus, keys: ['Mod+-'], ...zoomBy(1 / ZOOM_STEP) },
    fitPuppet: { label: 'Fit the Puppet', keys: ['Mod+0'], ...zoom(() => changePuppetViewport(() => FITTED)) },
  },
  [usePuppetEditor, usePuppetChoice, useLastFitting, useWorkspace, useDocument, useTransport],
);
