import { type Affine, type Point, type Rect, transformPoint } from '../basics/math/affine';
import { progressAt } from '../basics/time/curve';
import { type Key, keyedMean } from '../basics/time/keys';
import type { GestureSpecs } from '../piece/declarations';
import { PAPER_KINDS, type PaperKind } from '../piece/papers';
import type { Beat, Piece, Shot } from '../piece/schema';
import { BeatPlan } from './BeatPlan';
import type { BeatFacts, GestureBehaviour } from './behaviour';
import type { Framing } from './view';

export interface Camera {
  /** The point of the sheet at the centre of the frame. */
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
  /** The part of the sheet that the frame shows. */
  readonly view: Rect;
}

/** All that a mark is drawn from. */
export interface Moment<Specs extends GestureSpecs = GestureSpecs, Live = unknown> extends BeatFacts<Specs, Live> {
  /** Its age, but that it stops once the mark has settled. Negative for one that stands ready. */
  readonly time: number;
  /** The beat's curve, from 0 to 1. */
  readonly progress: number;
  /** From mark space to the sheet. */
  readonly toSheet: Affine;
  readonly paper: PaperKind;
  /** Only a gesture that `movesWithCamera` may read this: others are not redrawn when it changes. */
  readonly camera: Camera;
}

/** Where a beat stands among the others on its sheet. */
export interface PlacedBeat {
  readonly plan: BeatPlan;
  /** Seconds from the start of the shot in view; negative for a mark kept from an earlier one. */
  readonly start: number;
  /** Muted, or it starts after its own shot has ended. */
  readonly isLeftOut: boolean;
  /** The marks that are still wet where and when this one is laid. */
  readonly wetBeneath: readonly PlacedBeat[];
}

export function placeOnSheet(piece: Piece, shot: Shot, beat: Beat, framing: Framing, shotStart = 0): PlacedBeat {
  const isLeftOut = Boolean(beat.muted) || beat.start >= shot.duration;
  return { plan: BeatPlan.of(piece, shot, beat, framing), start: shotStart + beat.start, isLeftOut, wetBeneath: [] };
}

/** A beat at one time. A frame reads little of a settled one, so its values are worked out when first read. */
export class SceneNode {
  readonly plan: BeatPlan;
  readonly beat: Beat;
  readonly gesture: GestureBehaviour;
  private readonly kept: { facts?: BeatFacts; toSheet?: Affine; box?: Rect } = {};

  constructor(
    readonly placed: PlacedBeat,
    /** Seconds since its start. */
    readonly age: number,
    private readonly camera?: Camera,
  ) {
    this.plan = placed.plan;
    this.beat = this.plan.beat;
    this.gesture = this.plan.gesture;
  }

  /** One beat, `age` seconds after its start, leaving aside the marks that it meets. */
  static of(piece: Piece, shot: Shot, beat: Beat, framing: Framing, age = 0): SceneNode {
    return new SceneNode(placeOnSheet(piece, shot, beat, framing), age);
  }

  at(age: number): SceneNode {
    return new SceneNode(this.placed, age, this.camera);
  }

  get facts(): BeatFacts {
    return (this.kept.facts ??= this.plan.factsAt(this.age));
  }

  get toSheet(): Affine {
    return (this.kept.toSheet ??= this.plan.toSheet(this.facts));
  }

  /** In mark space. */
  get box(): Rect {
    return (this.kept.box ??= this.gesture.bounds(this.facts));
  }

  get progress(): number {
    return progressAt(this.beat.curve, this.age / this.beat.duration);
  }

  /** Where the action is, on the sheet. */
  get tip(): Point {
    return transformPoint(this.toSheet, this.gesture.tip?.(this.facts, this.progress) ?? [0, 0]);
  }

  /** Whether the frame draws it. */
  get isShown(): boolean {
    return !this.placed.isLeftOut && this.age >= this.plan.life.appearsAt && this.age < this.plan.life.goneAt;
  }

  /** How far its exit has gone, from 0 to 1. */
  get gone(): number {
    const [{ exit }, since] = [this.beat, this.age - this.plan.life.leavesAt];
    return since > 0 ? progressAt(exit.curve, since / exit.duration) : 0;
  }

  /** Whether later frames show it just as this one does. */
  get isSettled(): boolean {
    return this.age >= this.plan.life.stillAt && !this.gone && !this.gesture.movesWithCamera;
  }

  /** The marks that it was laid into, as they were at its start. */
  get wetBeneath(): SceneNode[] {
    const { start, wetBeneath } = this.placed;
    return wetBeneath.map((other) => new SceneNode(other, start - other.start, this.camera));
  }

  /** Equal in two frames if nothing that it depends on differs between them, but for its age. */
  get signature(): string {
    const seenFrom = this.gesture.movesWithCamera ? this.camera?.view.join() : '';
    const wetted = this.wetBeneath.map(({ plan, age }) => `${plan.serial}+${age}`).join();
    return `${this.plan.serial} ${this.gone} ${seenFrom} ${wetted}`;
  }

  /** For the nodes of a frame, which have a camera. */
  get moment(): Moment {
    const { facts, progress, toSheet, plan } = this;
    const time = Math.min(this.age, plan.life.restsAt);
    const params = this.withMeanRates(time);
    return { ...facts, params, time, progress, toSheet, paper: PAPER_KINDS[plan.paper], camera: this.camera! };
  }

  private withMeanRates(time: number): BeatFacts['params'] {
    const means = Object.entries(this.beat.keys ?? {}).flatMap(([name, keys]) => {
      const spec = this.gesture.params[name];
      const isRate = spec?.kind === 'number' && spec.isRate && keys?.length;
      return isRate ? [[name, keyedMean(keys as Key<number>[], time)]] : [];
    });
    return means.length ? { ...this.facts.params, ...Object.fromEntries(means) } : this.facts.params;
  }
}
