import { SHEET_PIXELS } from '../../basics/math/sheetSpace';
import { PULP_SIDE } from '../../materials/paper/pulp';
import type { TextureSettings } from './settings';

export interface PaperCut {
  /** Texels along a side of its tile: a multiple of the pulp's, so that both repeat together. */
  readonly side: number;
  /** That side on the sheet at its natural size, against the shorter side of the frame. */
  readonly span: number;
  /** It repeats so often that its broad clouds would make a grid, so they are taken out. */
  readonly isEvened?: boolean;
}

/** Cloth is fine, and repeats. Cracks and rings are landmarks, so one tile covers a wide frame. */
const FINE: PaperCut = { side: 2 * PULP_SIDE, span: PULP_SIDE / SHEET_PIXELS, isEvened: true };
const BROAD: PaperCut = { side: 4 * PULP_SIDE, span: (4 * PULP_SIDE) / SHEET_PIXELS };

export function paperCut({ kind }: TextureSettings): PaperCut {
  return kind === 'weave' ? FINE : BROAD;
}
