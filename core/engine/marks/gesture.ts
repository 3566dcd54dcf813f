import type { Values } from '../../basics/params/spec';
import type { GestureSpecs } from '../../piece/declarations';
import type { PaperName } from '../../piece/papers';
import type { GestureBehaviour } from '../../scene/behaviour';
import type { Mark } from './mark';

/** All that a bake may depend on. Its live parameters hold their defaults, whatever the beat says. */
export interface BakeInput<Specs extends GestureSpecs = GestureSpecs, Loaded = unknown> {
  readonly params: Values<Specs>;
  readonly seed: number;
  readonly paper: PaperName;
  /** The frame's width over its height for a gesture that `composesForFrame`; otherwise 1. */
  readonly aspect: number;
  /** A coarse bake stands in while the full one is made: same silhouette, a fraction of the time. */
  readonly detail: 'coarse' | 'full';
  /** What `gather` had loaded for it. */
  readonly gathered?: Loaded;
}

/** A whole gesture: what it declares, how it behaves in the scene, and how it is drawn. */
export interface Gesture<
  Specs extends GestureSpecs = GestureSpecs,
  Baked = unknown,
  Live = unknown,
  Loaded = unknown,
> extends GestureBehaviour<Specs, Live, Loaded> {
  /** Its cost lies in its triangles, which a smaller picture does not lessen, so a draft shows its coarse bake. */
  readonly draftsCoarsely?: boolean;
  /** Its bake owes nothing to chance, so beats that differ in their seeds share one. */
  readonly bakesWithoutSeed?: boolean;
  /** The least density of its body, at full strength. As a matte it is solid from there, and soft below. */
  readonly bodyDensity?: number;
  /** Runs in a worker, deterministically. Returns plain data and typed arrays. */
  bake?(input: BakeInput<Specs, Loaded>): Baked;
  /** Turns a bake into something drawable. Beats with the same bake share one mark. */
  createMark(baked: Baked): Mark<Specs, NoInfer<Live>>;
}

/** Checks a gesture's parts against one another, then forgets their types so that gestures fit one list. */
export function defineGesture<Specs extends GestureSpecs, Baked = undefined, Live = unknown, Loaded = unknown>(
  gesture: Gesture<Specs, Baked, Live, Loaded>,
): Gesture {
  return gesture as unknown as Gesture;
}
