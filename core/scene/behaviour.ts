import type { Point, Rect } from '../basics/math/affine';
import type { Keyed } from '../basics/params/resolve';
import type { Values } from '../basics/params/spec';
import type { Polyline } from '../basics/paths/polylines';
import type { Curve } from '../basics/time/curve';
import type { GestureDeclaration, GestureSpecs } from '../piece/declarations';
import type { Wetting } from '../piece/papers';
import type { Ask, Gathering } from './gathering';
import type { BrushTool } from './painting';

/** A beat as its gesture sees it at one time, without baking it. */
export interface BeatFacts<Specs extends GestureSpecs = GestureSpecs, Live = unknown> {
  readonly params: Values<Specs>;
  /** Seeds the beat's own random stream. */
  readonly seed: number;
  readonly duration: number;
  readonly curve: Curve;
  /** The frame's width over its height. */
  readonly aspect: number;
  /** Seconds since the beat's start. */
  readonly age: number;
  readonly gathered?: Live;
}

/** A sound that a gesture brings. Its keys count from its own start. */
export interface GestureCue extends Keyed {
  /** Unique within the gesture; a beat's changes to the cue are stored under it. */
  readonly name: string;
  readonly voice: string;
  /** Seconds from the beat's start; negative to lead it. */
  readonly at: number;
}

/** A path parameter, which the stage shows with a handle on each point. */
export interface GesturePath<Facts = BeatFacts> {
  readonly param: string;
  /** A line or an outline is fitted to the mark's size. Loose points lie in mark space as they are. */
  readonly shape: 'line' | 'outline' | 'points';
  readonly hasPressure?: boolean;
  /** What it draws, in mark space, whether the path is given or its own. */
  lines(facts: Facts): readonly Polyline[];
  /** Half the width of what travels along the path, in mark space, and the parameter that scales it. */
  readonly girth?: { readonly param: string; of(facts: Facts): number };
  /** The parameter that gives the path's extent in mark space, where that is not 1. The mark then keeps its size. */
  readonly span?: string;
  /** Whether something else takes the path's place. */
  isUnused?(facts: Facts): boolean;
}

/**
 * What the scene asks of a gesture: all but its drawing. Mark space has the mark's centre at the origin, its extent as
 * the unit, and y down.
 */
export interface GestureBehaviour<
  Specs extends GestureSpecs = GestureSpecs,
  Live = unknown,
  Loaded = unknown,
> extends GestureDeclaration<Specs> {
  /** Its bake fits the shape of the frame, so it is made again for each aspect. */
  readonly composesForFrame?: boolean;
  /** It has depth or drifts all over the frame, so nothing is gained by fixing its picture to the sheet. */
  readonly movesWithCamera?: boolean;
  /** It may move through the stillness round another gesture without taking the eye. */
  readonly isAmbient?: boolean;
  readonly path?: GesturePath<BeatFacts<Specs, Live>>;
  /** The studio's brush tool paints the first gesture that has this. */
  readonly brushTool?: BrushTool;
  /** The parameters that take a dropped picture or font. The studio gives these to the first gesture that has this. */
  readonly dropParams?: { readonly picture: string; readonly font: string };

  /** Asks for the files and resources that its parameters name. */
  gather?(params: Values<Specs>, ask: Ask): Gathering<Live, Loaded>;
  /** Seconds after the beat ends until the mark is still. Its clock stops there, so it must have come to rest. */
  settleSeconds(beat: BeatFacts<Specs, Live>): number;
  /** Seconds for which the mark goes on changing after its last key, given the beat at that key. */
  keyLagSeconds?(beat: BeatFacts<Specs, Live>): number;
  /** The box that a designer would call the mark's, in mark space. */
  bounds(beat: BeatFacts<Specs, Live>): Rect;
  /** For a figure that travels and stays: its box at the end, which a new layout keeps in view. */
  restingBounds?(beat: BeatFacts<Specs, Live>): Rect;
  /** Where the action is at some progress, in mark space, for a camera to follow. The centre if absent. */
  tip?(beat: BeatFacts<Specs, Live>, progress: number): Point;
  /** Present if it wets the paper, and so mixes with others that do. Its parameters then include `WET_PARAMS`. */
  wets?(beat: BeatFacts<Specs, Live>): Wetting;
  /** Whether the mark is already there when its shot opens. */
  standsReady?(params: Values<Specs>): boolean;
  /** Whether it lays colours of its own, which need the colour layer. */
  covers?(params: Values<Specs>): boolean;
  /** Seconds from its start until its first ink plainly shows, or it lands: what belongs on a hit. Absent if it only swells. */
  strikeSeconds?(beat: BeatFacts<Specs, Live>): number;
  cues(beat: BeatFacts<Specs, Live>): GestureCue[];
}
