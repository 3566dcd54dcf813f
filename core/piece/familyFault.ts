import { inEnglish, type Translate } from '../basics/i18n/english';
import { Family, repeatsOf } from './family';
import { LIMITS } from './limits';
import type { Problem } from './problems';
import type { Beat, Shot } from './schema';

type Links = (beat: Beat) => readonly (Beat | undefined)[];

/** The first chain of links that comes back on itself, or that runs on past `most` links. */
function badChain(beats: readonly Beat[], linksOf: Links, most: number): Beat[] | undefined {
  const lengths = new Map<Beat, number>();
  const follow = (beat: Beat, chain: readonly Beat[]): Beat[] | undefined => {
    if (chain.includes(beat)) return [...chain.slice(chain.indexOf(beat)), beat];
    if (chain.length + (lengths.get(beat) ?? 0) > most) return [...chain, beat];
    if (lengths.has(beat)) return undefined;
    let length = 0;
    for (const next of linksOf(beat).filter((each) => each !== undefined)) {
      const found = follow(next, [...chain, beat]);
      if (found) return found;
      length = Math.max(length, 1 + lengths.get(next)!);
    }
    lengths.set(beat, length);
    return undefined;
  };
  return beats.reduce<Beat[] | undefined>((found, beat) => found ?? follow(beat, []), undefined);
}

/** What a shot draws once its groups have repeated, in the layout that has the most. */
function repeatedCount({ beats }: Shot, family: Family): number {
  const mostCopies = (group: Beat): number =>
    Math.max(...[undefined, ...Object.keys(group.layouts ?? {})].map((layout) => repeatsOf(group, layout).copies));
  return beats.reduce((sum, beat) => sum + family.ancestorsOf(beat).reduce((n, group) => n * mostCopies(group), 1), 0);
}

/** What keeps a shot's groups and mattes from being drawn, if anything does. Its path starts at the shot. */
export function familyFault(shot: Shot, t: Translate = inEnglish): Problem | undefined {
  const { beats } = shot;
  if (!beats.some(({ parent, matte }) => parent || matte)) return undefined;
  const family = Family.of(shot);
  const ofParents = badChain(beats, ({ parent = '' }) => [family.byId.get(parent)], LIMITS.nesting);
  // To draw a beat takes its matte, and to draw a group takes what it holds.
  const chain =
    ofParents ?? badChain(beats, (beat) => [family.matteOf(beat), ...family.childrenOf(beat)], LIMITS.nesting);
  if (chain) {
    const names = chain.map(({ id }) => `"${id}"`).join(' → ');
    const path = ['beats', beats.indexOf(chain[0]), ofParents ? 'parent' : 'matte'];
    if (chain[0] !== chain.at(-1))
      return {
        path,
        message: t('groups and mattes nest at most {most} deep: {names}', { most: LIMITS.nesting, names }),
      };
    return {
      path,
      message: ofParents ? t('a cycle of parents: {names}', { names }) : t('a cycle of mattes: {names}', { names }),
    };
  }
  const count = repeatedCount(shot, family);
  if (count <= LIMITS.beats) return undefined;
  const message = t('repeats make {count} beats, over the limit of {most}', { count, most: LIMITS.beats });
  return { path: ['beats'], message };
}
