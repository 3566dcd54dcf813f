import { type Affine, compose, placement, type Point } from '../basics/math/affine';
import { hashSeed } from '../basics/math/random';
import { clamp, radians } from '../basics/math/scalar';
import { frameExtent, sheetPoint } from '../basics/math/sheetSpace';
import { type Keyed, keyLists, keyTimes, lastKeyTime, resolveParams, seenIn } from '../basics/params/resolve';
import type { NumberSpec, PathValue } from '../basics/params/spec';
import type { Sources } from '../basics/Sources';
import { progressAt } from '../basics/time/curve';
import { type Key, keyedMean } from '../basics/time/keys';
import { pigmentsOf } from '../piece/commonParams';
import { isGroup } from '../piece/family';
import { canFollow } from '../piece/follows';
import { streamSeed } from '../piece/ids';
import type { PaperName } from '../piece/papers';
import type { Beat, Piece, Shot } from '../piece/schema';
import type { BeatFacts, GestureBehaviour, GestureCue } from './behaviour';
import { behaviourOf } from './blank';
import { Course } from './Course';
import type { Follower } from './Follower';
import { Answers, type Gathering } from './gathering';
import type { Framing } from './view';
import { roamAt, swayAt } from './wandering';

/** A mark's life, in seconds from its beat's start. */
interface Life {
  readonly appearsAt: number;
  /** When its own clock stops, and when its keys, its motion and its tracks have run out too, which may be never. */
  readonly restsAt: number;
  readonly stillAt: number;
  readonly leavesAt: number;
}

/** A beat is seen in a few layouts and at a few sizes at once. */
const MAX_PLANS_OF_A_BEAT = 8;
// Pieces are immutable, so an unedited beat keeps its identity from one to the next.
const known = new WeakMap<Beat, BeatPlan[]>();
let serials = 0;

function gather(beat: Beat, answers: Answers): Gathering {
  const gesture = behaviourOf(beat);
  return gesture.gather?.(resolveParams(gesture.params, beat, 0, answers.layout), answers) ?? {};
}

/** What holds for a beat at every moment, in one framing. Its costly parts are worked out when first read. */
export class BeatPlan {
  /** The same for as long as the beat, its framing, its files and its resources are. */
  readonly serial = ++serials;
  readonly gesture: GestureBehaviour;
  /** Its values and keys, as its layout has them. */
  readonly keyed: Keyed;
  /** Stands for the contents of the files that its bake reads. */
  readonly bakedFilesKey?: string;
  private readonly kept: {
    life?: Life;
    cues?: readonly GestureCue[];
    covers?: boolean;
    pigments?: string[];
    moves?: boolean;
    keyTimes?: number[];
  } = {};
  private readonly shapes: BeatPlan[] = [this];
  private readonly courses = new Map<PathValue, Course | undefined>();

  private constructor(
    readonly beat: Beat,
    readonly seed: number,
    readonly paper: PaperName,
    readonly aspect: number,
    private readonly answers: Answers,
    readonly sources?: Sources,
    readonly gathering: Gathering = gather(beat, answers),
  ) {
    this.gesture = behaviourOf(beat);
    this.keyed = seenIn(beat, answers.layout);
    this.bakedFilesKey = answers.keyOfFiles(this.gathering.baked?.files ?? []);
  }

  static of(piece: Piece, shot: Pick<Shot, 'paper'>, beat: Beat, framing: Framing): BeatPlan {
    const { width, height, layout, sources } = framing;
    const [seed, paper, aspect] = [streamSeed(piece, beat), shot.paper ?? piece.paper, width / height];
    const plans = known.get(beat) ?? [];
    const found = plans.find(
      (plan) =>
        plan.seed === seed &&
        plan.paper === paper &&
        plan.aspect === aspect &&
        plan.answers.layout === layout &&
        (!plan.gathering.baked || !plan.sources === !sources) &&
        plan.answers.stillHold(piece, sources),
    );
    if (found) return found;
    const plan = new BeatPlan(beat, seed, paper, aspect, new Answers(piece, beat, framing), sources);
    known.set(beat, [plan, ...plans].slice(0, MAX_PLANS_OF_A_BEAT));
    return plan;
  }

  /** A beat by itself in the piece's own frame, for what depends neither on its shot nor on its files. */
  static alone(piece: Piece, beat: Beat): BeatPlan {
    return BeatPlan.of(piece, {}, beat, { width: piece.width, height: piece.height });
  }

  /** The files that it still waits for. Once one of them is there, a new plan takes this one's place. */
  get pending(): readonly Promise<void>[] {
    return this.answers.pending;
  }

  /** By the name of each value that follows a track. */
  get followers(): ReadonlyMap<string, Follower> {
    return this.answers.followers;
  }

  get life(): Life {
    return (this.kept.life ??= this.planLife());
  }

  /** Known without the rest of its life, which is costly. */
  get goneAt(): number {
    const { duration, exit } = this.beat;
    return exit.kind === 'stay' ? Infinity : duration + exit.after + exit.duration;
  }

  get hasDepth(): boolean {
    return Boolean(this.keyed.params?.depth || this.keyed.keys?.depth || this.followers.has('depth'));
  }

  /** Whether it is ever seen to change its place, size or turn. */
  get moves(): boolean {
    const { gesture, keyed } = this;
    const isKeyed = ([name, keys]: [string, readonly Key[]]): boolean =>
      keys.length > 1 && Boolean(gesture.params[name]?.isPlacement);
    const isMoved = (facts: BeatFacts): boolean => this.wanders(facts) || this.journeySeconds(facts) > 0;
    return (this.kept.moves ??=
      keyLists(keyed).some(isKeyed) ||
      [...this.followers.keys()].some((name) => gesture.params[name]?.isPlacement) ||
      this.extremes.some(isMoved));
  }

  get keyTimes(): readonly number[] {
    return (this.kept.keyTimes ??= keyTimes(this.keyed));
  }

  /** The same beat painted from another seed, for the copies that a group makes. The first is this one. */
  shape(index: number): BeatPlan {
    const { beat, seed, paper, aspect, answers, sources, gathering } = this;
    return (this.shapes[index] ??= new BeatPlan(
      beat,
      hashSeed(seed, index),
      paper,
      aspect,
      answers,
      sources,
      gathering,
    ));
  }

  courseOf(path: PathValue): Course | undefined {
    if (!path.length) return undefined;
    if (!this.courses.has(path)) this.courses.set(path, Course.of(path, this.aspect));
    return this.courses.get(path);
  }

  /** As its gesture brings them, before the beat's changes. */
  get cues(): readonly GestureCue[] {
    return (this.kept.cues ??= this.gesture.cues(this.factsAt(0, 0)));
  }

  /** Whether it ever lays colours of its own. */
  get covers(): boolean {
    const { gesture, kept } = this;
    return (kept.covers ??= this.extremes.some(({ params }) => gesture.covers?.(params)));
  }

  /** All that it is ever painted with. */
  get pigments(): readonly string[] {
    return (this.kept.pigments ??= [...new Set(this.extremes.flatMap(({ params }) => pigmentsOf(params)))]);
  }

  /** Given a `loudness`, as if every track that it follows were that loud. */
  factsAt(age: number, loudness?: number): BeatFacts {
    const { beat, seed, aspect } = this;
    const params = resolveParams(this.gesture.params, this.keyed, age);
    for (const [name, follower] of this.followers) {
      const spec = this.gesture.params[name];
      if (!canFollow(spec)) continue;
      const added = loudness === undefined ? follower.at(age) : loudness * follower.follow.amount;
      Reflect.set(params, name, clamp((params[name] as number) + added, spec.min, spec.max));
    }
    return { params, seed, duration: beat.duration, curve: beat.curve, aspect, age, gathered: this.gathering.live };
  }

  /** A rate's mean so far, if it has keys or follows a track. Times the age, that gives a phase which slows without turning back. */
  meanOf(name: string, age: number): number | undefined {
    const keys = this.keyed.keys?.[name];
    const mean = keys?.length ? keyedMean(keys as Key<number>[], age) : undefined;
    const follower = this.followers.get(name);
    if (!follower) return mean;
    const spec = this.gesture.params[name] as NumberSpec;
    const quiet = mean ?? resolveParams({ [name]: spec }, this.keyed)[name];
    return clamp(quiet + follower.meanUpTo(age), spec.min, spec.max);
  }

  /** Whether its keys, its motion or a track may be changing it at some age. */
  changesAt(facts: BeatFacts): boolean {
    const { age } = facts;
    const isKeyed = this.keyTimes[0] < age && age < this.keyTimes.at(-1)!;
    const isFollowing = [...this.followers.values()].some(({ from, until }) => from < age && age < until);
    return isKeyed || isFollowing || this.wanders(facts) || (age > 0 && age < this.journeySeconds(facts));
  }

  /** In its own space. */
  pivotOf({ params: { pivotX, pivotY } }: BeatFacts): Point {
    const [width, height] = isGroup(this.beat) ? frameExtent(this.aspect) : [1, 1];
    return [pivotX * width, pivotY * height];
  }

  /** From its own space to its group's, or to the sheet. Every placement is worked out here. */
  toParent(facts: BeatFacts): Affine {
    const { size, rotation, stretchX, stretchY, flip } = facts.params;
    const [pivotX, pivotY] = this.pivotOf(facts);
    const [x, y] = sheetPoint(facts.params.x, facts.params.y, this.aspect);
    const [movedX, movedY, turned] = this.motionAt(facts);
    // A mark's place is where its pivot lies. A group's is how far it has moved, so that its pivot moves nothing.
    const [homeX, homeY] = isGroup(this.beat) ? [pivotX, pivotY] : [0, 0];
    const [wide, tall] = [flip === 'across' ? -stretchX : stretchX, flip === 'down' ? -stretchY : stretchY];
    const [a, b, c, d, e, f] = compose(placement(homeX, homeY, size, radians(rotation) + turned), [
      wide,
      0,
      0,
      tall,
      -wide * pivotX,
      -tall * pivotY,
    ]);
    return [a, b, c, d, e + x + movedX, f + y + movedY];
  }

  /** Its values at its start and at each key, both in silence and at its tracks' loudest. */
  private get extremes(): BeatFacts[] {
    const levels = this.followers.size ? [0, 1] : [0];
    return [0, ...this.keyTimes].flatMap((age) => levels.map((loudness) => this.factsAt(age, loudness)));
  }

  private wanders({ params }: BeatFacts): boolean {
    return params.sway > 0 || params.roam > 0;
  }

  private journeySeconds({ params, duration }: BeatFacts): number {
    return params.route.length ? params.routeSeconds || duration : 0;
  }

  /** How far its route, its roaming and its sway have moved and turned it. */
  private motionAt(facts: BeatFacts): [x: number, y: number, turn: number] {
    const { params, age, seed } = facts;
    // Counted from the shot's start, so that marks which start apart are in one wind.
    const cycles = (pace: 'swayPace' | 'roamPace'): number =>
      (this.meanOf(pace, 0) ?? params[pace]) * this.beat.start + (this.meanOf(pace, age) ?? params[pace]) * age;
    const course = this.courseOf(params.route);
    const share = course ? progressAt(params.routeCurve, age / this.journeySeconds(facts)) : 0;
    const [x, y] = course?.pointAt(share) ?? [0, 0];
    const [roamX, roamY] = params.roam ? roamAt(cycles('roamPace'), seed) : [0, 0];
    const swayed = params.sway ? radians(params.sway) * swayAt(cycles('swayPace'), seed) : 0;
    const turned = course && params.facesRoute ? course.turnAt(share) : 0;
    return [x + params.roam * roamX, y + params.roam * roamY, turned + swayed];
  }

  private planLife(): Life {
    const { beat, gesture } = this;
    const facts = this.factsAt(beat.duration, 0);
    const restsAt = beat.duration + gesture.settleSeconds(facts);
    const lastKey = lastKeyTime(this.keyed);
    const last = this.factsAt(lastKey, 0);
    const followsUntil = [...this.followers.values()].map(({ until }) => until);
    const movesUntil = this.wanders(last) ? Infinity : this.journeySeconds(last);
    const leavesAt = beat.exit.kind === 'stay' ? Infinity : beat.duration + beat.exit.after;
    return {
      appearsAt: gesture.standsReady?.(facts.params) ? -Infinity : 0,
      restsAt,
      stillAt: Math.max(restsAt, movesUntil, Math.max(lastKey, ...followsUntil) + (gesture.keyLagSeconds?.(last) ?? 0)),
      leavesAt,
    };
  }
}
