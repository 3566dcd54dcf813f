import {
  type Affine,
  centreOf,
  compose,
  IDENTITY,
  invert,
  placement,
  type Point,
  type Rect,
  scaleOf,
  transformPoint,
  transformRect,
  unionOf,
} from '../basics/math/affine';
import { radians } from '../basics/math/scalar';
import { frameExtent } from '../basics/math/sheetSpace';
import { progressAt } from '../basics/time/curve';
import { MARK_PARAMS, TRANSFORM_PARAMS } from '../piece/commonParams';
import type { GestureSpecs } from '../piece/declarations';
import { isGroup } from '../piece/family';
import type { GroupSpecs } from '../piece/groupParams';
import { PAPER_KINDS, type PaperKind } from '../piece/papers';
import type { Beat, Piece, Shot } from '../piece/schema';
import type { BeatPlan } from './BeatPlan';
import type { BeatFacts, GestureBehaviour, GestureCue } from './behaviour';
import { ARCH, copyPlace } from './copyPlace';
import { lineOf, originalsOf, type PlacedBeat, type Pool } from './placeShot';
import type { Framing } from './view';

export interface Camera {
  /** The point of the sheet at the centre of the frame. */
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
  /** The part of the sheet that the frame shows. */
  readonly view: Rect;
}

/** All that a mark is drawn from. Its size and strength are those that its groups leave it. */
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

/** What the nodes of one frame are seen from. */
export interface Outlook {
  /** Without one, depth moves nothing. */
  readonly camera?: Camera;
  readonly isCameraMoving?: boolean;
  /** A group that is held in one pose, so that its marks can be painted once and then carried. */
  readonly held?: { readonly group: PlacedBeat; readonly toSheet: Affine };
}

/** Moves something on the sheet so that a camera seems to pass it as it would at some depth. */
export function parallax({ x, y, zoom }: Camera, depth: number): Affine {
  const share = 1 / (1 + depth);
  const scale = zoom ** (share - 1);
  return placement(x * (1 - scale * share), y * (1 - scale * share), scale);
}

/** Where a group puts its marks on the sheet, at its start and at each key of its own or of a group round it, in order. */
export function keyPosesOf(group: PlacedBeat): Affine[] {
  const keyAges = lineOf(group).flatMap(({ plan, start }) => plan.keyTimes.map((time) => time + start - group.start));
  return [0, ...keyAges].sort((a, b) => a - b).map((age) => new SceneNode(group, age).toSheet);
}

/** The marks of a group all ask for its node, and share the one that was made last. */
const lastNodes = new WeakMap<PlacedBeat, SceneNode>();
const contentCentres = new WeakMap<PlacedBeat, Point>();

/** A beat at one time. A frame reads little of a settled one, so its values are worked out when first read. */
export class SceneNode {
  readonly plan: BeatPlan;
  readonly beat: Beat;
  readonly gesture: GestureBehaviour;
  private readonly kept: { facts?: BeatFacts; flat?: Affine; box?: Rect; parent?: SceneNode } = {};

  constructor(
    readonly placed: PlacedBeat,
    /** Seconds since its start. */
    readonly age: number,
    readonly outlook: Outlook = {},
  ) {
    this.plan = placed.plan;
    this.beat = this.plan.beat;
    this.gesture = this.plan.gesture;
  }

  /** One beat of a shot, `age` seconds after its start, leaving aside the marks that it meets. */
  static of(piece: Piece, shot: Shot, beat: Beat, framing: Framing, age = 0, outlook?: Outlook): SceneNode {
    return new SceneNode(originalsOf(piece, shot, framing).get(beat.id)!, age, outlook);
  }

  at(age: number, outlook = this.outlook): SceneNode {
    return new SceneNode(this.placed, age, outlook);
  }

  /** Another beat of its sheet, at the same time. */
  beside(placed: PlacedBeat): SceneNode {
    // Rounded, so that marks which start apart agree on their group's age.
    const age = Math.round((this.age + this.placed.start - placed.start) * 1e9) / 1e9;
    const last = lastNodes.get(placed);
    if (last?.age === age && last.outlook === this.outlook) return last;
    return lastNodes.set(placed, new SceneNode(placed, age, this.outlook)).get(placed)!;
  }

  get parent(): SceneNode | undefined {
    return this.placed.parent && (this.kept.parent ??= this.beside(this.placed.parent));
  }

  /** The marks that show of its matte, if it has one. */
  get matte(): SceneNode[] | undefined {
    return this.placed.matte?.map((mark) => this.beside(mark)).filter(({ isShown }) => isShown);
  }

  /** Its own values, as the piece has them. */
  get facts(): BeatFacts {
    return (this.kept.facts ??= this.plan.factsAt(this.age));
  }

  /** From its own space to that in which its place is given. A copy sways and roams in its own way. */
  get toParent(): Affine {
    return this.plan.toParent(this.placed.isOriginal ? this.facts : { ...this.facts, seed: this.placed.seed });
  }

  /** From the space in which its place is given, which is its group's, to the sheet. */
  get outer(): Affine {
    return this.atDepth(this.flatOuter);
  }

  get toSheet(): Affine {
    return this.atDepth(this.flat);
  }

  /** Its own and its groups'. */
  get depth(): number {
    const own = this.plan.hasDepth ? this.facts.params.depth : 0;
    return Math.max(own + (this.parent?.depth ?? 0), TRANSFORM_PARAMS.depth.min);
  }

  /** On the sheet. */
  get pivot(): Point {
    return transformPoint(this.toSheet, this.plan.pivotOf(this.facts));
  }

  /** In its own space. A group's is round all that it holds. */
  get box(): Rect {
    return (this.kept.box ??= this.boxRound(this.placed.children) ?? this.gesture.bounds(this.facts));
  }

  /** The upright box round it, on the sheet. */
  get bounds(): Rect {
    return transformRect(this.toSheet, this.box);
  }

  /** For a group: the middle of its first copy as that ends, in its own space. The other copies are placed from it. */
  get contentCentre(): Point {
    if (!contentCentres.has(this.placed)) {
      const box = this.at(this.beat.duration, {}).boxRound(this.placed.children.filter(({ copy }) => !copy));
      contentCentres.set(this.placed, box ? centreOf(box) : [0, 0]);
    }
    return contentCentres.get(this.placed)!;
  }

  get progress(): number {
    return progressAt(this.beat.curve, this.age / this.beat.duration);
  }

  /** Where the action is, on the sheet. */
  get tip(): Point {
    const centre: Point = isGroup(this.beat) ? centreOf(this.box) : [0, 0];
    return transformPoint(this.toSheet, this.gesture.tip?.(this.facts, this.progress) ?? centre);
  }

  /** As its gesture brings them, heard from where its groups and its flip put it. */
  get cues(): readonly GestureCue[] {
    const { facts, toSheet, flatOuter, plan } = this.at(0, {});
    if (facts.params.flip === 'none' && flatOuter.every((value, index) => value === IDENTITY[index])) return plan.cues;
    // The turn that would take it from side to side as it goes now, flipped or not.
    const rotation = Math.atan2(-toSheet[2], toSheet[0]) / radians(1);
    const x = 0.5 + toSheet[4] / frameExtent(plan.aspect)[0];
    return this.gesture.cues({
      ...facts,
      params: { ...facts.params, x, rotation, size: facts.params.size * scaleOf(flatOuter) },
    });
  }

  /** Whether the frame draws it, as itself or as a matte. */
  get isShown(): boolean {
    return !this.placed.isLeftOut && this.age >= this.plan.life.appearsAt && this.age < this.placed.goneAt;
  }

  /** How far its own exit has gone, from 0 to 1. */
  get gone(): number {
    const [{ exit }, since] = [this.beat, this.age - this.plan.life.leavesAt];
    return since > 0 ? progressAt(exit.curve, since / exit.duration) : 0;
  }

  /** Whether the next frames show it just as this one does, its exit and its matte aside. */
  get isSettled(): boolean {
    if (this.age < this.stillAt || this.gesture.movesWithCamera) return false;
    if (this.outlook.held) return true;
    for (let group = this.parent; group; group = group.parent) if (group.plan.changesAt(group.facts)) return false;
    return !(this.outlook.isCameraMoving && this.depth);
  }

  /** The age from which neither its own clock, nor its keys, nor the wet sheet changes it. */
  get stillAt(): number {
    return Math.max(this.plan.life.stillAt, this.placed.wet?.mixedAt ?? 0);
  }

  /** The marks that it mixes with, once any of them can have begun to. */
  get pool(): Pool | undefined {
    const { wet, start } = this.placed;
    return wet && start + this.age > wet.pool.from ? wet.pool : undefined;
  }

  /** Equal in two frames if nothing that its mark depends on differs between them, but for its age and its mixing. */
  get signature(): string {
    const { plan, placed, outlook } = this;
    const seenFrom = this.gesture.movesWithCamera ? Object.values(outlook.camera ?? {}).join() : '';
    const inherited = placed.parent || plan.hasDepth ? `${this.outer.join()} ${this.groupStrength} ${placed.seed}` : '';
    return `${plan.serial} ${placed.matteRoot && this.strongest} ${seenFrom} ${inherited}`;
  }

  /** For the nodes of a frame, which have a camera. */
  get moment(): Moment {
    const { facts, progress, toSheet, plan } = this;
    const time = Math.min(this.age, plan.life.restsAt);
    const { size, strength, stretchX, stretchY } = facts.params;
    const params = {
      ...facts.params,
      ...this.meanRates(time),
      size: size * scaleOf(this.outer) * Math.sqrt(stretchX * stretchY),
      strength: Math.min(strength * this.groupStrength, MARK_PARAMS.strength.max),
    };
    const [paper, camera] = [PAPER_KINDS[plan.paper], this.outlook.camera!];
    return { ...facts, params, seed: this.placed.seed, time, progress, toSheet, paper, camera };
  }

  /** The most that its strength can come to, with those of its groups within a matte. */
  get strongest(): number {
    const { plan, parent, placed } = this;
    const own = Math.max(...[0, ...plan.keyTimes].map((age) => plan.factsAt(age).params.strength));
    return parent && placed.matteRoot !== placed ? own * parent.strongest : own;
  }

  /** A matte is not thinned by the groups round it, which thin what shows through it. */
  private get groupStrength(): number {
    const { parent, placed } = this;
    return parent && placed.matteRoot !== placed ? parent.facts.params.strength * parent.groupStrength : 1;
  }

  private atDepth(map: Affine): Affine {
    const { camera, held } = this.outlook;
    const depth = camera && !held ? this.depth : 0;
    return depth ? compose(parallax(camera!, depth), map) : map;
  }

  /** `toSheet` and `outer`, before depth has moved them. */
  private get flat(): Affine {
    const { held } = this.outlook;
    if (held?.group === this.placed) return held.toSheet;
    return (this.kept.flat ??= this.parent ? compose(this.flatOuter, this.toParent) : this.toParent);
  }

  private get flatOuter(): Affine {
    const { parent, placed } = this;
    return !parent ? IDENTITY : placed.copy ? compose(parent.flat, parent.placeOfCopy(placed.copy)) : parent.flat;
  }

  private placeOfCopy(copy: number): Affine {
    if (!copy) return IDENTITY;
    const facts = this.facts as BeatFacts<GroupSpecs>;
    const { repeatPath } = facts.params;
    return copyPlace(facts, copy, this.contentCentre, this.plan.courseOf(repeatPath.length ? repeatPath : ARCH));
  }

  private boxRound(children: readonly PlacedBeat[]): Rect | undefined {
    const boxes = children
      .filter((child) => !child.isLeftOut || this.placed.isLeftOut)
      .map((child) => {
        const node = this.beside(child);
        // The camera shifts what lies deeper than its group within that group.
        const isShifted = child.plan.hasDepth && this.outlook.camera;
        const [space, place] = isShifted
          ? [invert(this.toSheet), node.toSheet]
          : [this.placeOfCopy(child.copy), node.toParent];
        return transformRect(compose(space, place), node.box);
      });
    return boxes.length ? unionOf(boxes) : undefined;
  }

  private meanRates(time: number): Record<string, number> {
    const { keyed, followers } = this.plan;
    const means = [...Object.keys(keyed.keys ?? {}), ...followers.keys()].flatMap((name) => {
      const spec = this.gesture.params[name];
      const mean = spec?.kind === 'number' && spec.isRate ? this.plan.meanOf(name, time) : undefined;
      return mean === undefined ? [] : [[name, mean]];
    });
    return Object.fromEntries(means);
  }
}
