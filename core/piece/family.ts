// How the beats of a shot stand to one another. They stay one flat list, and name their group and their matte by id.
import { resolveParams } from '../basics/params/resolve';
import { REPEAT_PARAMS } from './groupParams';
import type { Beat, Shot } from './schema';

export const GROUP_GESTURE = 'group';

export const isGroup = ({ gesture }: Pick<Beat, 'gesture'>): boolean => gesture === GROUP_GESTURE;

/** How many times a beat lays what it holds, and the seconds between one copy and the next. */
export function repeatsOf(beat: Beat, layout?: string): { copies: number; delay: number; shapes: number } {
  const values = isGroup(beat) && resolveParams(REPEAT_PARAMS, beat, 0, layout);
  return values && values.repeat !== 'none' ? values : { copies: 1, delay: 0, shapes: 1 };
}

/** A `parent` that is no group of the shot, or a `matte` that is no beat of it, counts as none. */
export class Family {
  private static readonly known = new WeakMap<readonly Beat[], Family>();
  readonly byId: ReadonlyMap<string, Beat>;
  private readonly children = new Map<Beat | undefined, Beat[]>();
  private readonly mattes: ReadonlySet<Beat | undefined>;

  private constructor(private readonly beats: readonly Beat[]) {
    this.byId = new Map(beats.map((beat) => [beat.id, beat]));
    this.mattes = new Set(beats.map((beat) => this.matteOf(beat)));
    for (const beat of beats) {
      const parent = this.parentOf(beat);
      if (!this.children.has(parent)) this.children.set(parent, []);
      this.children.get(parent)!.push(beat);
    }
  }

  static of({ beats }: Pick<Shot, 'beats'>): Family {
    if (!Family.known.has(beats)) Family.known.set(beats, new Family(beats));
    return Family.known.get(beats)!;
  }

  parentOf({ parent }: Beat): Beat | undefined {
    const found = parent === undefined ? undefined : this.byId.get(parent);
    return found && isGroup(found) ? found : undefined;
  }

  matteOf({ matte }: Beat): Beat | undefined {
    return matte === undefined ? undefined : this.byId.get(matte);
  }

  /** Whether another beat has it as its matte. */
  isMatte(beat: Beat): boolean {
    return this.mattes.has(beat);
  }

  /** In stacking order. Given no group, those that are in none. */
  childrenOf(group?: Beat): readonly Beat[] {
    return this.children.get(group) ?? [];
  }

  /** The nearest first. */
  ancestorsOf(beat: Beat): Beat[] {
    const ancestors: Beat[] = [];
    for (let group = this.parentOf(beat); group; group = this.parentOf(group)) ancestors.push(group);
    return ancestors;
  }

  /** In stacking order. */
  descendantsOf(group: Beat): Beat[] {
    return this.children.has(group) ? this.beats.filter((beat) => this.ancestorsOf(beat).includes(group)) : [];
  }

  /** Whether it, or a group round it, has that flag. */
  inherits(beat: Beat, flag: 'muted' | 'locked'): boolean {
    return Boolean(beat[flag]) || this.ancestorsOf(beat).some((group) => group[flag]);
  }
}
