import { z } from 'zod';
import type { ExportJob } from '../delivery/progress';
import {
  type DiskState,
  DOCUMENT_ARGUMENTS,
  type DocumentServices,
  type LeftWork,
  type OpenedDocument,
} from './documentContract';
import { EXPORT_ARGUMENTS, type ExportServices } from './exportContract';
import { PIECE_LIST_ARGUMENTS, type PieceLists, type PieceListServices } from './pieceListContract';
import { PRESET_ARGUMENTS, type PresetServices } from './presetContract';
import { label, type Services } from './services';
import { TEXTURE_ARGUMENTS, type TextureServices } from './textureContract';

const commandItem = z.object({
  command: label,
  label,
  /** In Electron's notation. Menus only show it: the page handles the keys, so a command never runs twice. */
  accelerator: label.optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
});
const plainItem = z.union([commandItem, z.literal('separator')]);
const submenu = z.object({ label, items: z.array(plainItem).max(100) });
const menu = z.object({ id: label, label, items: z.array(z.union([plainItem, submenu])).max(100) });
export type Menu = z.infer<typeof menu>;

const pixels = z.number().int().min(-100_000).max(100_000);
const extent = pixels.positive();

/** How the user has arranged the studio. */
export const arrangementSchema = z.object({
  window: z.object({ x: pixels, y: pixels, width: extent, height: extent, isMaximized: z.boolean() }).optional(),
  panels: z.object({ library: extent, inspector: extent, timeline: extent }).partial().optional(),
  /** The timeline shows the layers, and not the compact lanes. */
  listsLayers: z.boolean().optional(),
});
export type Arrangement = z.infer<typeof arrangementSchema>;

const WINDOW_ARGUMENTS = {
  start: z.tuple([z.enum(['en', 'zh-CN']).optional()]),
  /** Says whether it is closing: the user may choose to let an export run. */
  closeWindow: z.tuple([]),
  setMenus: z.tuple([z.array(menu).max(20)]),
  remember: z.tuple([arrangementSchema]),
};

/** The arguments of each service, checked on the privileged side before it runs. */
export const STUDIO_ARGUMENTS = {
  ...WINDOW_ARGUMENTS,
  ...DOCUMENT_ARGUMENTS,
  ...PIECE_LIST_ARGUMENTS,
  ...PRESET_ARGUMENTS,
  ...TEXTURE_ARGUMENTS,
  ...EXPORT_ARGUMENTS,
};

export interface Launch {
  readonly shell: 'electron' | 'browser';
  /** What the page had open before it crashed, the piece named at launch, or the very first time the example. */
  readonly document: OpenedDocument | null;
  /** Why the piece named at launch is not there. */
  readonly failure?: string;
  readonly leftWork: readonly LeftWork[];
  readonly pieces: PieceLists;
  readonly panels: Arrangement['panels'];
  readonly listsLayers?: boolean;
}

/** What the studio page may ask of its host. It starts by saying which language the host is to speak. */
export type StudioServices = DocumentServices &
  PieceListServices &
  PresetServices &
  TextureServices &
  ExportServices &
  Services<typeof WINDOW_ARGUMENTS, { start: Launch; closeWindow: boolean; setMenus: void; remember: void }>;

/** What the host tells the studio page. */
export interface StudioEvents {
  runCommand(command: string): void;
  exportsChanged(jobs: readonly ExportJob[]): void;
  piecesChanged(pieces: PieceLists): void;
  /** The open piece's file has been written or removed. */
  documentChanged(handle: string, state: DiskState): void;
  /** So has one of its pictures, fonts or tracks. */
  sourcesChanged(handle: string, sources: string[]): void;
  /** The system hands over a piece, for `openListed`. */
  openRequested(id: string): void;
  /** The user tried to close a window with unsaved work. The page asks them, then calls `closeWindow`. */
  closeRequested(): void;
}
