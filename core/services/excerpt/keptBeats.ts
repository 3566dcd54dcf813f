import { Family, isGroup, repeatsOf } from '../../piece/family';
import type { Beat, Shot } from '../../piece/schema';
import type { PlacedBeat } from '../../scene/placeShot';
import { contentsOf } from '../preflight/usedBeats';

/**
 * Some beats of a shot, with all the others that they are drawn differently without. Those need not be seen themselves.
 * `placed` gives each beat as it was painted.
 */
export function keptBeats(
  shot: Shot,
  wanted: readonly Beat[],
  placed: ReadonlyMap<string, PlacedBeat>,
  layout?: string,
): Set<Beat> {
  const family = Family.of(shot);
  const kept = new Set(wanted);
  const keep = (beats: readonly (Beat | undefined)[]): void => beats.forEach((beat) => beat && kept.add(beat));
  for (const beat of kept) {
    const matte = family.matteOf(beat);
    keep([family.parentOf(beat), matte && !family.inherits(matte, 'muted') ? matte : undefined]);
    // A matte is drawn as itself once no beat names it.
    const users =
      family.isMatte(beat) && !placed.get(beat.id)!.isLeftOut
        ? shot.beats.filter((other) => family.matteOf(other) === beat)
        : [];
    if (!users.some((user) => kept.has(user))) keep([users[0]]);
    if (!isGroup(beat)) continue;
    const { plan } = placed.get(beat.id)!;
    const [contents, repeats] = [contentsOf(shot, beat), repeatsOf(beat, layout).copies > 1];
    // Whether a moving group is painted once and carried depends on how much it holds.
    if (plan.moves || plan.hasDepth) keep(contents);
    // A group's neighbouring beats are repeated, masked and taken away together, so what parts them stays.
    if (!(repeats || plan.moves || plan.hasDepth || beat.matte || beat.exit.kind !== 'stay')) continue;
    const between = shot.beats.slice(shot.beats.indexOf(contents[0]), shot.beats.indexOf(contents.at(-1)!) + 1);
    keep(
      between.filter(
        (other) => !placed.get(other.id)!.isLeftOut || (repeats && !family.ancestorsOf(other).includes(beat)),
      ),
    );
  }
  return kept;
}
