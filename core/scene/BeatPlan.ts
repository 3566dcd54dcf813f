import { type Affine, placement, type Rect, transformRect } from '../basics/math/affine';
import { radians } from '../basics/math/scalar';
import { sheetPoint } from '../basics/math/sheetSpace';
import { keyTimes, lastKeyTime, resolveParams } from '../basics/params/resolve';
import type { Sources } from '../basics/Sources';
import { declarationOf } from '../piece/declarations';
import { streamSeed } from '../piece/ids';
import type { PaperName } from '../piece/papers';
import type { Beat, Piece, Shot } from '../piece/schema';
import type { BeatFacts, GestureBehaviour, GestureCue } from './behaviour';
import { Answers, type Gathering } from './gathering';
import type { Framing } from './view';

/** A mark's life, in seconds from its beat's start. */
interface Life {
  readonly appearsAt: number;
  /** When its own clock stops, and when its keys have run out too. */
  readonly restsAt: number;
  readonly stillAt: number;
  readonly leavesAt: number;
  readonly goneAt: number;
}

/** A beat is seen in a few layouts and at a few sizes at once. */
const MAX_PLANS_OF_A_BEAT = 8;
// Pieces are immutable, so an unedited beat keeps its identity from one to the next.
const known = new WeakMap<Beat, BeatPlan[]>();
let serials = 0;

/** What holds for a beat at every moment, in one framing. Its costly parts are worked out when first read. */
export class BeatPlan {
  /** The same for as long as the beat, its framing, its files and its resources are. */
  readonly serial = ++serials;
  readonly gesture: GestureBehaviour;
  readonly gathering: Gathering;
  /** Stands for the contents of the files that its bake reads. */
  readonly bakedFilesKey?: string;
  private readonly kept: { life?: Life; bounds?: Rect; cues?: readonly GestureCue[]; covers?: boolean } = {};

  private constructor(
    readonly beat: Beat,
    readonly seed: number,
    readonly paper: PaperName,
    private readonly aspect: number,
    private readonly answers: Answers,
    readonly sources?: Sources,
  ) {
    const gesture = (this.gesture = declarationOf<GestureBehaviour>(beat));
    this.gathering = gesture.gather?.(resolveParams(gesture.params, beat, 0, answers.layout), answers) ?? {};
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

  get life(): Life {
    return (this.kept.life ??= this.planLife());
  }

  /** On the sheet, as the beat ends. */
  get bounds(): Rect {
    if (this.kept.bounds) return this.kept.bounds;
    const facts = this.factsAt(this.beat.duration);
    return (this.kept.bounds = transformRect(this.toSheet(facts), this.gesture.bounds(facts)));
  }

  /** As its gesture brings them, before the beat's changes. */
  get cues(): readonly GestureCue[] {
    return (this.kept.cues ??= this.gesture.cues(this.factsAt(0)));
  }

  /** Whether it ever lays colours of its own. */
  get covers(): boolean {
    const { beat, gesture, kept } = this;
    return (kept.covers ??= [0, ...keyTimes(beat)].some((age) => gesture.covers?.(this.factsAt(age).params)));
  }

  factsAt(age: number): BeatFacts {
    const { beat, seed, aspect } = this;
    const params = resolveParams(this.gesture.params, beat, age, this.answers.layout);
    return { params, seed, duration: beat.duration, curve: beat.curve, aspect, age, gathered: this.gathering.live };
  }

  /** From mark space to the sheet. Every placement is worked out here. */
  toSheet({ params: { x, y, size, rotation } }: BeatFacts): Affine {
    return placement(...sheetPoint(x, y, this.aspect), size, radians(rotation));
  }

  private planLife(): Life {
    const { beat, gesture } = this;
    const facts = this.factsAt(beat.duration);
    const restsAt = beat.duration + gesture.settleSeconds(facts);
    const lastKey = lastKeyTime(beat);
    const leavesAt = beat.exit.kind === 'stay' ? Infinity : beat.duration + beat.exit.after;
    return {
      appearsAt: gesture.standsReady?.(facts.params) ? -Infinity : 0,
      restsAt,
      stillAt: Math.max(restsAt, lastKey + (gesture.keyLagSeconds?.(this.factsAt(lastKey)) ?? 0)),
      leavesAt,
      goneAt: leavesAt + beat.exit.duration,
    };
  }
}
