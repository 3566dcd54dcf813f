// A live number of a beat can follow the loudness of a track.
import { z } from 'zod';
import { numberField, openObject } from '../basics/params/fields';
import { type NumberSpec, param, type ParamSpec } from '../basics/params/spec';
import type { Track } from './soundSchema';

const MAX_AMOUNT = 100_000;

export const RELEASE = param.number({
  label: 'Release',
  help: 'How long it takes to fall back after a loud moment.',
  min: 0,
  max: 5,
  usual: [0, 1.5],
  unit: 'seconds',
  default: 0.25,
});

const followSchema = openObject({
  track: z.string().describe('The id of the track. It counts even while it is muted.'),
  amount: numberField(-MAX_AMOUNT, MAX_AMOUNT).describe('What is added to the value where the track is loudest.'),
  release: numberField(RELEASE.min, RELEASE.max, 'seconds').default(RELEASE.default).describe(RELEASE.help),
});

export const followsSchema = z
  .record(z.string(), followSchema)
  .describe('The live numbers that follow the loudness of a track, by name.');

export type Follow = Readonly<z.output<typeof followSchema>>;
export type Follows = Readonly<Record<string, Follow>>;

export interface Following {
  readonly follows?: Follows;
}

export function canFollow(spec?: ParamSpec): spec is NumberSpec {
  return spec?.kind === 'number' && spec.stage === 'live';
}

/** What a track can add to a number: at most its whole range, either way. */
export function amountRange({
  min,
  max,
  unit,
  usual: [low, high] = [min, max],
}: NumberSpec): Required<Pick<NumberSpec, 'min' | 'max' | 'unit' | 'usual'>> {
  return { min: min - max, max: max - min, unit, usual: [(low - high) / 2, (high - low) / 2] };
}

/** Those of `tracks` that any of the beats follows. */
export function followedTracks(tracks: readonly Track[], beats: readonly Following[]): Track[] {
  const ids = new Set(beats.flatMap(({ follows = {} }) => Object.values(follows).map(({ track }) => track)));
  return tracks.filter(({ id }) => ids.has(id));
}

/** What a beat follows, with each entry changed or, given none, dropped. */
export function mapFollows(
  { follows = {} }: Following,
  change: (follow: Follow, name: string) => Follow | undefined,
): Follows | undefined {
  const entries = Object.entries(follows).map(([name, follow]) => [name, change(follow, name)] as const);
  const kept = entries.filter(([, follow]) => follow);
  return kept.length ? (Object.fromEntries(kept) as Follows) : undefined;
}
