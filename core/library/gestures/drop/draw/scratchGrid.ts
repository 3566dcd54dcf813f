import { type Affine, type Rect, scaleOf, transformRect } from '../../../../basics/math/affine';
import { clamp } from '../../../../basics/math/scalar';
import { type Grid, gridScale } from '../../../../engine/marks/grid';

/** The pixels on which ink is drawn before it is laid on the sheet. */
export interface ScratchGrid extends Grid {
  /** Its pixels to one of the sheet's, to one mark unit, and to one of the cloud's. */
  readonly oversampling: number;
  readonly perUnit: number;
  readonly perCloud: number;
}

/** The cloud's pixels to one of the haze's. */
export const PER_HAZE = 3;

/** Folds are finer than a 1080p pixel. Grids with fewer pixels than this to a sheet unit are oversampled. */
const SMOOTH_SCALE = 1350;
const MOST_OVERSAMPLING = 2.5;
const CLOUD_PER_UNIT = 310;
const MOST_PER_CLOUD = 8;
/** Sizes go up by this many haze pixels, so that a growing mark seldom needs new targets. */
const SIZE_STEP = 8;
/** In haze pixels: how far outside the sheet's grid ink can still blur into it. */
const BLUR_MARGIN = 6;
/** The most pixels that margins and steps add to a side. */
const MOST_SLACK = (2 * BLUR_MARGIN + SIZE_STEP) * PER_HAZE * MOST_PER_CLOUD;

function oversampled(sheet: Grid, toSheet: Affine, box: Rect, oversampling: number): ScratchGrid | undefined {
  const scale = oversampling * gridScale(sheet);
  const perUnit = scale * scaleOf(toSheet);
  const perCloud = clamp(Math.round(perUnit / CLOUD_PER_UNIT), 1, MOST_PER_CLOUD);
  const cell = (PER_HAZE * perCloud) / scale;
  const onSheet = transformRect(toSheet, box);
  const [[left, columns], [top, rows]] = [0, 1].map((axis) => {
    const origin = sheet.region[axis];
    const first = Math.max(Math.floor((onSheet[axis] - origin) / cell), -BLUR_MARGIN);
    const last = (Math.min(onSheet[axis + 2], sheet.region[axis + 2] + BLUR_MARGIN * cell) - origin) / cell;
    return [origin + first * cell, SIZE_STEP * Math.ceil((last - first) / SIZE_STEP)];
  });
  if (columns <= 0 || rows <= 0) return undefined;
  return {
    width: columns * PER_HAZE * perCloud,
    height: rows * PER_HAZE * perCloud,
    region: [left, top, left + columns * cell, top + rows * cell],
    oversampling,
    perUnit,
    perCloud,
  };
}

/**
 * Covers as much of a box as the sheet's grid can see. Its pixels stay put as the box grows, but are made coarser
 * where a side would be over `mostSide`, the longest that the driver allows.
 */
export function scratchGrid(sheet: Grid, toSheet: Affine, box: Rect, mostSide: number): ScratchGrid | undefined {
  const grid = oversampled(sheet, toSheet, box, clamp(SMOOTH_SCALE / gridScale(sheet), 1, MOST_OVERSAMPLING));
  if (!grid || Math.max(grid.width, grid.height) <= mostSide) return grid;
  return oversampled(sheet, toSheet, box, (mostSide - MOST_SLACK) / Math.max(sheet.width, sheet.height));
}
