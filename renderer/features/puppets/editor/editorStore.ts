import { type Affine, placement, type Rect } from '@moyun/core';
import { longerSide, type Rig } from '@moyun/core/puppet';
import { create } from 'zustand';
import type { Size } from '../../../base/controls/useSize';
import { useDocument } from '../../../base/document/documentStore';
import { FITTED, frameBox, UNMEASURED, type Viewport, zoomedBy } from '../../../base/viewport/viewport';
import { currentPuppet, usePuppetChoice } from '../currentPuppet';

/** Room to move, on each side of a puppet that is fitted: a share of its longer side. */
const MARGIN = 0.05;
/** How much of the room a part fills when it is zoomed to. */
const PART_FILL = 0.8;

export type PuppetTool = 'arrange' | 'bones' | 'brush' | 'tail' | 'pose' | 'hand';
export type OverlayName = 'bones' | 'mesh' | 'lines' | 'weights';
/** What is shown beside the puppet: itself on plain grids, or itself without its soft brushes. */
export type Comparison = 'grid' | 'brushless';

/** The ellipse that the next dabs are made with. */
interface BrushTip {
  readonly weight: number;
  /** Its longer diameter, as a share of the drawing's longer side. */
  readonly size: number;
  readonly hardness: number;
  /** Its shorter diameter against its longer. */
  readonly roundness: number;
  readonly turn: number;
}

interface PuppetEditorState {
  readonly tool: PuppetTool;
  readonly viewport: Viewport;
  readonly overlays: Readonly<Record<OverlayName, boolean>>;
  readonly comparison?: Comparison;
  /** The part that is shown alone, with those under it. An edit may have removed it. */
  readonly solo?: string;
  readonly showsTable: boolean;
  readonly brushTip: BrushTip;
  readonly brushMode: 'paint' | 'erase' | 'pin';
  /** The key of the handle that the arrow keys move. */
  readonly held?: string;
}

/** How a puppet is being looked at and worked on. It is neither saved nor undone. */
export const usePuppetEditor = create<PuppetEditorState>(() => ({
  tool: 'arrange',
  viewport: UNMEASURED,
  overlays: { bones: true, mesh: false, lines: false, weights: false },
  showsTable: false,
  brushTip: { weight: 1, size: 0.2, hardness: 0.4, roundness: 1, turn: 0 },
  brushMode: 'paint',
}));

export function takeTool(tool: PuppetTool): void {
  usePuppetEditor.setState({ tool, held: undefined, brushMode: 'paint' });
}

function frameOf(rig: Rig): Size {
  const margin = 2 * MARGIN * longerSide(rig);
  return { width: rig.width + margin, height: rig.height + margin };
}

/** From the drawing's pixels to CSS pixels in the room. */
export function rigToRoom(viewport: Viewport, rig: Rig): Affine {
  const frame = frameOf(rig);
  const { left, top, width, height } = frameBox(viewport, frame);
  const scale = width / frame.width;
  return placement(left + (width - scale * rig.width) / 2, top + (height - scale * rig.height) / 2, scale);
}

export function changePuppetViewport(change: (viewport: Viewport, frame: Size) => Partial<Viewport>): void {
  const rig = currentPuppet()?.rig;
  if (rig)
    usePuppetEditor.setState(({ viewport }) => ({ viewport: { ...viewport, ...change(viewport, frameOf(rig)) } }));
}

export function zoomToRect(rig: Rig, [left, top, right, bottom]: Rect): void {
  changePuppetViewport((viewport, frame) => {
    const { width, height } = viewport.room;
    const wanted = PART_FILL * Math.min(width / (right - left), height / (bottom - top));
    const zoomed = zoomedBy(viewport, frame, wanted / rigToRoom(viewport, rig)[0]);
    const [scale] = rigToRoom(zoomed, rig);
    return { ...zoomed, pan: [(scale * (rig.width - left - right)) / 2, (scale * (rig.height - top - bottom)) / 2] };
  });
}

function startAfresh(): void {
  usePuppetEditor.setState(({ viewport }) => ({
    viewport: { ...viewport, ...FITTED },
    solo: undefined,
    held: undefined,
  }));
}

useDocument.subscribe(({ file }, before) => file.handle !== before.file.handle && startAfresh());

usePuppetChoice.subscribe((choice, before) => {
  const current = currentPuppet();
  if (current?.name !== currentPuppet(undefined, before)?.name) return startAfresh();
  const isPart = current?.rig.parts.some(({ id }) => id === choice.chosen);
  if (isPart && usePuppetEditor.getState().solo && choice.chosen !== before.chosen)
    usePuppetEditor.setState({ solo: choice.chosen });
});
