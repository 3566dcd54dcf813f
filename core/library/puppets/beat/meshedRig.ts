import { type Keyed, keysIn, resolveParams } from '../../../basics/params/resolve';
import { anchorOf } from '../rig/rigSpace';
import type { Rig } from '../rig/schema';
import { PUPPET_PARAMS } from './params';

type FrameSize = Readonly<Record<'width' | 'height', number>>;

const finer = new WeakMap<Rig, Map<number, Rig>>();

/** The largest that a beat ever shows its puppet, in pixels of the piece's frame. */
export function shownPixels(beat: Keyed, { width, height }: FrameSize, layout?: string): number {
  const times = [0, ...(keysIn(beat, 'size', layout) ?? []).map(({ time }) => time)];
  const sizes = times.map((time) => resolveParams({ size: PUPPET_PARAMS.size }, beat, time, layout).size);
  return Math.round(Math.max(...sizes) * Math.min(width, height));
}

/**
 * The rig, with finer meshes if a beat shows it much larger than they were fitted for, up to the size of its pictures.
 * They go by doublings, so that dragging a size seldom calls for a bake.
 */
export function meshedRig(rig: Rig, beat: Keyed, frame: FrameSize, layout?: string): Rig {
  const doublings = Math.round(Math.log2(shownPixels(beat, frame, layout) / rig.screenPixels));
  const screenPixels = Math.min(rig.screenPixels * 2 ** doublings, anchorOf(rig).size);
  if (screenPixels <= rig.screenPixels) return rig;
  const known = finer.get(rig) ?? finer.set(rig, new Map()).get(rig)!;
  return known.get(screenPixels) ?? known.set(screenPixels, { ...rig, screenPixels }).get(screenPixels)!;
}
