import type { TextureSettings } from '../craft/settings';
import type { Point, Rect } from '../math/affine';
import type { PaperName } from '../paper/kinds';
import type { Keyed } from '../params/resolve';
import type { ParamSpecs, Values } from '../params/spec';
import type { Mark } from '../picture/mark';
import type { PartCut } from '../puppet/rig/cut';
import type { Pose } from '../puppet/rig/pose';
import type { Rig } from '../puppet/rig/schema';
import type { Sources } from '../sources/Sources';
import type { Curve } from '../time/curve';
import type { CommonSpecs } from './commonParams';

export type GestureSpecs = CommonSpecs & ParamSpecs;

export const GESTURE_GROUPS = { paper: 'On paper', water: 'In water', landscape: 'Landscape' } as const;

/** All that is known of a beat without baking it. */
export interface BeatFacts<Specs extends GestureSpecs = GestureSpecs> {
  readonly params: Values<Specs>;
  /** Seeds the beat's own random stream. */
  readonly seed: number;
  readonly duration: number;
  readonly curve: Curve;
  /** The frame's width over its height. */
  readonly aspect: number;
  /** The one of the piece's textures that its `texture` parameter names. */
  readonly texture?: TextureSettings;
  /** The one of the piece's puppets that its `puppet` parameter names, and how the beat poses it. */
  readonly rig?: Rig;
  readonly pose?: Pose;
}

/** All that a bake may depend on. Its live parameters hold their defaults, whatever the beat says. */
export interface BakeInput<Specs extends GestureSpecs = GestureSpecs, Gathered = unknown> {
  readonly params: Values<Specs>;
  readonly seed: number;
  readonly paper: PaperName;
  /** The frame's width over its height for a gesture that `composesForFrame`; otherwise 1. */
  readonly aspect: number;
  readonly texture?: TextureSettings;
  /** The parts of the beat's puppet. */
  readonly cut?: readonly PartCut[];
  /** A coarse bake stands in while the full one is made: same silhouette, a fraction of the time. */
  readonly detail: 'coarse' | 'full';
  readonly gathered: Gathered;
}

/** A sound that a gesture brings. Its keys count from its own start. */
export interface GestureCue extends Keyed {
  /** Unique within the gesture; a beat's changes to the cue are stored under it. */
  readonly name: string;
  readonly voice: 'breath' | 'water' | 'brush' | 'wind' | 'flute' | 'pluck' | 'gong';
  /** Seconds from the beat's start; negative to lead it. */
  readonly at: number;
}

/** Mark space has the mark's centre at the origin, its extent as the unit, and y down. */
export interface Gesture<Specs extends GestureSpecs = GestureSpecs, Baked = unknown, Gathered = unknown> {
  readonly name: string;
  readonly label: string;
  readonly description: string;
  readonly group: keyof typeof GESTURE_GROUPS;
  readonly params: Specs;
  /** What a beat gets unless it says otherwise. */
  readonly duration: number;
  readonly curve: Curve;
  /** Its bake fits the shape of the frame, so it is made again for each aspect. */
  readonly composesForFrame?: boolean;
  /** It has depth or drifts all over the frame, so nothing is gained by fixing its picture to the sheet. */
  readonly movesWithCamera?: boolean;
  /** Its cost lies in its triangles, which a smaller picture does not lessen, so a draft shows its coarse bake. */
  readonly draftsCoarsely?: boolean;
  /** It wets the paper, and bleeds further where another such mark is still wet. */
  readonly bleeds?: boolean;

  /** Seconds after the beat ends until the mark is still. Its clock stops there, so it must have come to rest. */
  settleSeconds(beat: BeatFacts<Specs>): number;
  /** The box that a designer would call the mark's, in mark space. */
  bounds(beat: BeatFacts<Specs>): Rect;
  /** For a figure that travels and stays: its box at the end, which a new layout keeps in view. */
  restingBounds?(beat: BeatFacts<Specs>): Rect;
  /** Where the action is at some progress, in mark space, for a camera to follow. The centre if absent. */
  tip?(beat: BeatFacts<Specs>, progress: number): Point;
  /** Whether the mark is already there when its shot opens. */
  standsReady?(params: Values<Specs>): boolean;
  /** Whether it lays colours of its own, which need the colour layer. */
  covers?(params: Values<Specs>): boolean;
  /** Seconds from its start until its first ink plainly shows, or it lands: what belongs on a hit. Absent if it only swells. */
  strikeSeconds?(beat: BeatFacts<Specs>): number;
  cues(beat: BeatFacts<Specs>): GestureCue[];

  /** Decodes what the bake needs from the user's files. Runs in the page; the result is sent to the worker. */
  gather?(params: Values<Specs>, sources: Sources, cut?: readonly PartCut[]): Promise<Gathered>;
  /** Runs in a worker, deterministically. Returns plain data and typed arrays. */
  bake?(input: BakeInput<Specs, Gathered>): Baked;
  /** Turns a bake into something drawable. Beats with the same bake share one mark. */
  createMark(baked: Baked): Mark<Specs>;
}

/** Checks a gesture's parts against one another, then forgets their types so that gestures fit one list. */
export function defineGesture<Specs extends GestureSpecs, Baked = undefined, Gathered = undefined>(
  gesture: Gesture<Specs, Baked, Gathered>,
): Gesture {
  return gesture as unknown as Gesture;
}
