import { resolveParams } from '../../basics/params/resolve';
import type { ParamSpecs } from '../../basics/params/spec';
import { gestureOf } from '../../library/gestures/registry';
import type { Rig } from '../../library/puppets/rig/schema';
import { beatSpecs } from '../../piece/beatSpecs';
import { canFollow, type Follows } from '../../piece/follows';
import { streamSeed } from '../../piece/ids';
import { beatResource, resourceParams } from '../../piece/resources';
import { type Beat, beatSchema, type Piece } from '../../piece/schema';
import { withoutUnknownKeys } from '../../piece/withoutUnknownKeys';
import type { Blank, CelCorners } from '../../scene/blank';
import type { PlacedBeat } from '../../scene/placeShot';
import type { Framing } from '../../scene/view';
import { Aliases, type EveryField } from './Aliases';
import { hasOneBox, measuresOf } from './measuresOf';
import { aliasOf, pareKeyed, type Wording } from './pareKeyed';
import { type ParedRig, pareRig } from './pareRig';

/** Stands for a text or a file that is not carried. */
const withheld = (): string => 'withheld';

/** What the frames take from a mark that they do not show. */
interface Role {
  readonly isMeasured: boolean;
  readonly isFollowed: boolean;
  readonly corners?: CelCorners;
}

/** Copies beats for an excerpt, and collects what they use. */
export class BeatParer {
  readonly ids = new Aliases('beat');
  readonly files = new Aliases('file');
  readonly tracks = new Aliases('track');
  readonly textures = new Aliases('texture');
  readonly pigments = new Aliases('pigment');
  readonly puppets = new Aliases<Rig>('puppet');
  readonly wording: Wording = {
    text: (words) => words,
    source: (name) => this.files.of(name),
    beat: (id) => this.ids.of(id),
    resource: (name) => this.textures.of(name),
    pigment: (name) => this.pigments.of(name),
  };
  private readonly rigs = new Map<Rig, ParedRig>();

  constructor(
    private readonly piece: Piece,
    private readonly framing: Framing,
  ) {}

  shown(beat: Beat): Beat {
    const { piece, framing } = this;
    const gesture = gestureOf(beat);
    const params = resolveParams(gesture.params, beat, 0, framing.layout);
    const rig = beatResource(piece, 'puppets', { gesture: beat.gesture, params });
    if (rig && !this.rigs.has(rig)) this.rigs.set(rig, pareRig(rig, this.files));
    const pared = rig && this.rigs.get(rig);
    const isPuppet = resourceParams(beat).some(({ table }) => table === 'puppets');
    const wording = {
      ...this.wording,
      ...(isPuppet && { resource: () => (pared ? this.puppets.of(pared.rig) : withheld()) }),
    };
    const specs = beatSpecs(piece, { gesture: beat.gesture, params });
    const keyed = pareKeyed(specs, beat, framing.layout, wording, pared?.ids);
    return this.copy(beat, keyed, this.follows(beat, specs, pared?.ids));
  }

  /** For a mark that is not seen. It keeps its timing, its place and its box, and has no words, picture or path. */
  blank(placed: PlacedBeat, { isMeasured, isFollowed, corners }: Role): Beat {
    const { plan } = placed;
    const { beat, gesture } = plan;
    if (isMeasured && !hasOneBox(plan)) return this.shown(beat);
    const isGuide = isFollowed && Boolean(gesture.tip);
    const specs = Object.entries(gesture.params).filter(
      ([name, { kind }]) => isGuide || kind !== 'path' || name === 'route',
    );
    // Only a guide's file is read. That of a measured mark is named, as the frames depend on it.
    const source = isGuide || isMeasured ? this.wording.source : withheld;
    const wording = { ...this.wording, source, text: withheld, resource: withheld };
    const keyed = pareKeyed(Object.fromEntries(specs), beat, this.framing.layout, wording);
    const blank: Blank = { ...measuresOf(placed, keyed, this.framing.layout), isGuide, corners };
    return Object.assign(this.copy(beat, keyed, this.follows(beat, gesture.params)), { blank });
  }

  private follows({ follows = {} }: Beat, specs: ParamSpecs, ids?: Aliases): Follows | undefined {
    const entries = Object.entries(follows).flatMap(([name, { track, amount, release }]) =>
      canFollow(specs[name]) ? [[aliasOf(name, ids), { track: this.tracks.of(track), amount, release }]] : [],
    );
    return entries.length ? Object.fromEntries(entries) : undefined;
  }

  private copy(beat: Beat, keyed: ReturnType<typeof pareKeyed>, follows: Follows | undefined): Beat {
    const { gesture, start, duration, muted } = beat;
    const { curve, exit } = withoutUnknownKeys(beatSchema, { gesture, curve: beat.curve, exit: beat.exit });
    const copy: EveryField<Beat> = {
      ...{ id: this.ids.of(beat.id), gesture, start, duration, curve, exit, muted, ...keyed, follows },
      ...{ parent: beat.parent && this.ids.of(beat.parent), matte: beat.matte && this.ids.of(beat.matte) },
      matteInverted: beat.matteInverted,
      ...{ name: undefined, notes: undefined, locked: undefined, seed: undefined, seedId: undefined, cues: undefined },
      handSeconds: undefined,
    };
    return Object.assign(copy, { hashedSeed: streamSeed(this.piece, beat) });
  }
}
