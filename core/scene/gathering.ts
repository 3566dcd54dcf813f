import type { Keyed } from '../basics/params/resolve';
import type { Sources } from '../basics/Sources';
import { sameValue } from '../piece/edits/change';
import { resourceNamed } from '../piece/resources';
import type { ResourceTypes, TableName } from '../piece/resourceTypes';
import type { Beat, Piece } from '../piece/schema';
import { findBeat } from '../piece/timing';
import { Follower, type Timing } from './Follower';
import { LOUDNESS_FORM, loudnessOf } from './loudness';
import type { Framing } from './view';

type Size = Pick<Piece, 'width' | 'height'>;

/** How a gesture gets what its parameters name. The beat is evaluated again when any answer would differ. */
export interface Ask {
  /** For resources that add parameters of their own to it. */
  readonly beat: Keyed & Pick<Beat, 'duration'>;
  readonly layout?: string;
  /** By the name of each value that follows a track, once the track's loudness is known. */
  readonly followers: ReadonlyMap<string, Follower>;
  /** The piece's own frame, whatever size is being drawn. */
  pieceSize(): Size;
  resource<Name extends TableName>(table: Name, name: string): ResourceTypes[Name] | undefined;
  /** Something small that is made from a file, as `Sources.decoded` keeps it. Undefined until then, or if that fails. */
  file<Value>(source: string, form: string, decode: (sources: Sources) => Promise<Value>): Value | undefined;
}

/** What a gesture has gathered for one beat. Like its parameters, that is either live or baked. */
export interface Gathering<Live = unknown, Baked = unknown> {
  /** Open to its bounds, tip, cues, path and drawing. */
  readonly live?: Live;
  /** Loaded in the page only when a bake is due, and sent to the worker, so it may be large. */
  readonly baked?: {
    /** The files that `load` reads, and as JSON whatever else it depends on beyond the baked parameters. */
    readonly files?: readonly string[];
    readonly inputs?: unknown;
    readonly load: (sources: Sources) => Promise<Baked>;
  };
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** A shot asks for all of its files at once, and a photograph is large while it is decoded. */
function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  return (lastTurn = lastTurn.then(work, work)) as Promise<Value>;
}

/** A track's file, and its place in time as a beat hears it. */
function heardBy(beat: Beat, piece: Piece, id: string): (Timing & { readonly source: string }) | undefined {
  const [track, placed] = [piece.tracks.find((each) => each.id === id), findBeat(piece, beat.id)];
  if (!track || !placed) return undefined;
  const { source, start, trim, duration } = track;
  // Rounded, since a sum of shots differs in its last bits with how they are cut.
  const since = Math.round((start - placed.start - beat.start) * 1e9) / 1e9;
  return { source, start: since, trim, duration, frameSeconds: 1 / piece.fps };
}

/** Answers a gesture, and remembers what it answered. */
export class Answers implements Ask {
  /** Of the files that were not yet decoded. */
  readonly pending: Promise<void>[] = [];
  readonly followers = new Map<string, Follower>();
  readonly layout?: string;
  private readonly sources?: Sources;
  private readonly resources: Piece['resources'];
  private readonly size: Size;
  private readonly checks: ((piece: Piece, sources?: Sources) => boolean)[] = [];

  /** It does not hold the piece, which every unedited beat would otherwise keep alive. */
  constructor(
    piece: Piece,
    readonly beat: Beat,
    { layout, sources }: Framing,
  ) {
    this.resources = piece.resources;
    this.size = { width: piece.width, height: piece.height };
    this.layout = layout;
    this.sources = sources;
    for (const [name, follow] of Object.entries(beat.follows ?? {})) {
      const heard = heardBy(beat, piece, follow.track);
      this.checks.push((now) => sameValue(heardBy(beat, now, follow.track), heard));
      const loudness = heard && this.file(heard.source, LOUDNESS_FORM, (all) => loudnessOf(all, heard.source));
      if (loudness) this.followers.set(name, new Follower(follow, heard, loudness));
    }
  }

  pieceSize(): Size {
    this.checks.push(({ width, height }) => width === this.size.width && height === this.size.height);
    return this.size;
  }

  resource<Name extends TableName>(table: Name, name: string): ResourceTypes[Name] | undefined {
    const found = resourceNamed({ resources: this.resources }, table, name);
    this.checks.push((piece) => resourceNamed(piece, table, name) === found);
    return found;
  }

  file<Value>(source: string, form: string, decode: (sources: Sources) => Promise<Value>): Value | undefined {
    this.keyOfFiles([source]);
    const decoding = this.sources?.decoded(source, form, (sources) => inTurn(() => decode(sources)));
    if (decoding?.pending) {
      this.pending.push(decoding.pending);
      this.checks.push(() => decoding.pending !== undefined);
    }
    return decoding?.value;
  }

  keyOfFiles(files: readonly string[]): string | undefined {
    if (!files.length) return undefined;
    const key = this.sources?.keyOf(...files);
    this.checks.push((_, sources) => sources?.keyOf(...files) === key);
    return key;
  }

  stillHold(piece: Piece, sources?: Sources): boolean {
    return this.checks.every((check) => check(piece, sources));
  }
}
