import { regionsOf } from '../../../basics/fields/regions';
import { type Backdrop, behind } from './backdrop';
import { lumaAt } from './luma';
import { BLUR_PIXELS, highestNear, highestOnRays, isEven } from './neighbours';
import type { Pixels } from './pixels';

/** A shadow is its backdrop dimmed, to within these levels. */
const STRAY_LEVELS = 8;
/** It bends by no more than this share of its depth, where an outline bends by more. */
const MOST_BEND = 0.3;
/** Unlike a grey shape, it is deep on no more than this share of its rim, and deep and flat on this share of its face. */
const MOST_DEEP = { ofRim: 0.1, ofFace: 0.25 };
/** Nothing is deep within these levels of the backdrop, where a JPEG's noise also lies. */
const SHALLOW_LEVELS = 24;

/** How far each pixel dims the backdrop, from 0 to 255, or 0 if it has a colour of its own. */
function depthsOf(pixels: Pixels, backdrop: Backdrop, plain: Uint8Array): Uint8Array {
  const [{ rgba }, placeOf, depths] = [pixels, behind(backdrop, pixels), new Uint8Array(plain.length)];
  for (let i = 0, at = 0; i < plain.length; i++, at += 4) {
    if (plain[i]) continue;
    const place = placeOf(i);
    const left = lumaAt(rgba, at) / lumaAt(backdrop.rgba, place);
    let stray = 0;
    for (let c = 0; c < 3; c++) stray = Math.max(stray, Math.abs(rgba[at + c] - left * backdrop.rgba[place + c]));
    if (left < 1 && stray <= STRAY_LEVELS) depths[i] = 255 * (1 - left);
  }
  return depths;
}

/** The alpha of the black that would cast a logo's soft shadow, and 0 where there is none. */
export function shadowsOf(pixels: Pixels, backdrop: Backdrop, distances: Uint8Array, step: number): Uint8Array {
  const [{ width }, { grain }, away] = [pixels, backdrop, Math.round(2 * step)];
  const [plain, isSmooth, shadows] = [0, 0, 0].map(() => new Uint8Array(distances.length));
  for (let i = 0; i < plain.length; i++) if (distances[i] <= grain) plain[i] = 1;
  const depths = depthsOf(pixels, backdrop, plain);
  for (let i = 0; i < plain.length; i++)
    if (depths[i] && isEven(distances, width, i, away, grain + MOST_BEND * distances[i])) isSmooth[i] = 1;

  const { labels, count } = regionsOf(isSmooth, width);
  const [deepest, face, flat, rim, sheer] = [0, 0, 0, 0, 0].map(() => new Uint32Array(count));
  for (let i = 0; i < plain.length; i++)
    if (isSmooth[i] && distances[i] > SHALLOW_LEVELS) deepest[labels[i]] = Math.max(deepest[labels[i]], depths[i]);
  const nearestPlain = highestOnRays(plain, width, 1.5 * step);
  for (let i = 0; i < plain.length; i++) {
    if (!isSmooth[i]) continue;
    const [label, isRim] = [labels[i], plain[nearestPlain(i)]];
    face[label]++;
    rim[label] += isRim;
    if (depths[i] <= deepest[label] / 2 || distances[i] <= SHALLOW_LEVELS) continue;
    sheer[label] += isRim;
    if (Math.abs(depths[i + away] - depths[i]) + Math.abs(depths[i + away * width] - depths[i]) <= 1) flat[label]++;
  }
  const isSoft = face.map((area, label) =>
    Number(deepest[label] > 0 && sheer[label] <= MOST_DEEP.ofRim * rim[label] && flat[label] < MOST_DEEP.ofFace * area),
  );

  // Inside a letter a shadow has no rim, and in a corner no room to be smooth. There it is no deeper than in the open.
  const most = deepest.reduce((most, depth, label) => (rim[label] && isSoft[label] ? Math.max(most, depth) : most), 0);
  if (!most) return shadows;
  for (let i = 0; i < plain.length; i++) if (isSoft[labels[i]] && deepest[labels[i]] <= most) shadows[i] = depths[i];
  const near = highestNear(shadows, width, Math.round(2 * BLUR_PIXELS * step));
  for (let i = 0; i < plain.length; i++) if (!isSmooth[i] && depths[i] <= near[i]) shadows[i] = depths[i];
  return shadows;
}
