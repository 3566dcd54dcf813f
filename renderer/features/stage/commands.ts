import { sheetBounds } from '@moyun/core';
import { framesOf } from '@moyun/core/delivery';
import * as icons from 'lucide-react';
import { type CommandBody, defineCommands } from '../../base/commands/command';
import { currentPiece, useDocument } from '../../base/document/documentStore';
import { useTransport } from '../../base/playback/transport';
import { FITTED, ZOOM_STEP, zoomedBy } from '../../base/viewport/viewport';
import { inWorkspace, useWorkspace } from '../../base/workspace/workspace';
import { isCameraKeyed, keyCamera } from './camera/cameraMoves';
import { toggleFullScreen } from './fullScreen';
import { chooseReference } from './referenceEdits';
import { saveFrame } from './saveFrame';
import { fittedTo } from './sheetViewport';
import { currentScene } from './stageScene';
import { changeViewport, showNextLayout, type Tool, useStage } from './stageStore';
import { stepSelection } from './tools/keys';
import { usePathChoice } from './tools/pathStore';
import { startNewDrawing } from './tools/sitting';

type Switch = 'showsThirds' | 'showsSafeAreas' | 'showsReference' | 'sharpensLoops';

const enabled = (): boolean => inWorkspace('stage');
const isThumbnail = (): boolean => useStage.getState().viewport.zoom === 'thumbnail';
const showsSheet = (): boolean => Boolean(useStage.getState().viewport.showsSheet);

function pick(tool: Tool): CommandBody {
  const checked = (): boolean => useStage.getState().tool === tool;
  const run = (): void => {
    usePathChoice.setState({ chosen: undefined });
    useStage.setState({ tool });
  };
  return { section: 'view/tools', enabled, checked, run };
}

function flip(name: Switch): CommandBody {
  const checked = (): boolean => useStage.getState()[name];
  return { section: 'view/aids', enabled, checked, run: () => useStage.setState({ [name]: !checked() }) };
}

/** Asked for again, a pass gives way to the picture. */
function show(pass: 'picture' | 'alpha' | 'matte'): CommandBody {
  const checked = (): boolean => useStage.getState().pass === pass;
  return {
    section: 'view/stage',
    enabled,
    checked,
    run: () => useStage.setState({ pass: checked() ? 'picture' : pass }),
  };
}

function look(change: Parameters<typeof changeViewport>[0]): CommandBody {
  return { section: 'view/stage', enabled, run: () => changeViewport(change) };
}

function zoomBy(factor: number): CommandBody {
  return { ...look((viewport, frame) => zoomedBy(viewport, frame, factor)), repeats: true };
}

function step(by: 1 | -1): CommandBody {
  return { section: 'edit/selection', enabled, repeats: true, run: () => stepSelection(by) };
}

export const STAGE_COMMANDS = defineCommands(
  {
    selectTool: { label: 'Select Tool', keys: ['V'], ...pick('select') },
    brushTool: { label: 'Brush Tool', keys: ['B'], ...pick('brush') },
    newDrawing: {
      label: 'New Drawing',
      section: 'view/tools',
      keys: ['Shift+B'],
      enabled,
      run: () => {
        startNewDrawing();
        useStage.setState({ tool: 'brush' });
      },
    },
    pathTool: { label: 'Path Tool', keys: ['P'], ...pick('path') },
    handTool: { label: 'Hand Tool', icon: icons.Hand, keys: ['H'], ...pick('hand') },
    nextMark: { label: 'Next Mark or Point', keys: ['N'], ...step(1) },
    previousMark: { label: 'Previous Mark or Point', keys: ['Shift+N'], ...step(-1) },
    zoomStageIn: { label: 'Enlarge the Frame', icon: icons.Plus, keys: ['Mod+=', 'Mod++'], ...zoomBy(ZOOM_STEP) },
    zoomStageOut: { label: 'Reduce the Frame', icon: icons.Minus, keys: ['Mod+-'], ...zoomBy(1 / ZOOM_STEP) },
    nextLayout: {
      label: 'Next Layout',
      section: 'view/stage',
      keys: ['Shift+F'],
      enabled: () => enabled() && framesOf(currentPiece()).length > 1,
      run: showNextLayout,
    },
    fitStage: { label: 'Fit the Frame', keys: ['Mod+0'], ...look(() => FITTED) },
    wholeSheet: {
      label: 'Fit the Whole Sheet',
      icon: icons.Scroll,
      keys: ['Shift+W'],
      checked: showsSheet,
      ...look((viewport, frame) => {
        const { piece, view } = currentScene();
        const fitted = fittedTo(viewport, frame, sheetBounds(piece, view));
        return String([fitted.zoom, fitted.pan]) === String([viewport.zoom, viewport.pan]) ? FITTED : fitted;
      }),
    },
    keyCamera: {
      label: 'Key the Camera',
      section: 'view/stage',
      keys: ['Shift+K'],
      enabled,
      checked: isCameraKeyed,
      run: () => keyCamera(),
    },
    showAlpha: { label: 'Show Alpha', icon: icons.SquareDashed, keys: ['Shift+A'], ...show('alpha') },
    showMatte: { label: 'Show the Matte', ...show('matte') },
    showPicture: { label: 'Show the Picture', ...show('picture') },
    thumbnailView: {
      label: 'Thumbnail View (320 px)',
      icon: icons.PictureInPicture2,
      keys: ['T'],
      checked: isThumbnail,
      ...look(() => (isThumbnail() ? FITTED : { ...FITTED, zoom: 'thumbnail' })),
    },
    fullScreen: {
      label: 'Play Full Screen',
      section: 'view/stage',
      icon: icons.Maximize,
      keys: ['F'],
      enabled,
      run: toggleFullScreen,
    },
    thirds: { label: 'Thirds', icon: icons.Grid3x3, keys: ['G'], ...flip('showsThirds') },
    safeAreas: { label: 'Safe Areas', icon: icons.SquareSquare, keys: ['Shift+G'], ...flip('showsSafeAreas') },
    chooseReference: {
      label: 'Choose a Reference Picture…',
      section: 'view/aids',
      icon: icons.ImagePlus,
      enabled,
      run: chooseReference,
    },
    showReference: {
      label: 'Show the Reference Picture',
      icon: icons.Image,
      ...flip('showsReference'),
      enabled: () => enabled() && Boolean(currentPiece().reference?.source),
    },
    sharpenLoops: { label: 'Replay Loops at Full Quality', ...flip('sharpensLoops'), section: 'play/range' },
    saveFrame: {
      label: 'Save Frame…',
      section: 'file/pictures',
      icon: icons.Camera,
      keys: ['Mod+Shift+E'],
      whileTyping: true,
      enabled: () => enabled() && !useStage.getState().isDrawingToSave,
      run: saveFrame,
    },
  },
  [useStage, useWorkspace, useDocument, useTransport],
);
