import { visibleParts } from '../../library/puppets/rig/rigSpace';
import {
  type Bone,
  type Part,
  type PartState,
  type Rig,
  rigSchema,
  type SoftBrush,
  type Tail,
} from '../../library/puppets/rig/schema';
import { withoutUnknownKeys } from '../../piece/withoutUnknownKeys';
import { Aliases, type EveryField } from './Aliases';

export interface ParedRig {
  readonly rig: Rig;
  /** For its parts, states and controls. */
  readonly ids: Aliases;
}

/** A rig with no names, and no pictures for the parts that are hidden. */
export function pareRig(original: Rig, files: Aliases): ParedRig {
  const whole: Rig = withoutUnknownKeys(rigSchema, original);
  const ids = new Aliases('id');
  const idOf = (id?: string): string | undefined => id && ids.of(id);
  const named = (id: string): Pick<Part, 'id' | 'name'> => ({ id: ids.of(id), name: '' });
  const shown = new Set(visibleParts(whole));
  const state = ({ id, source, x, y }: PartState): EveryField<PartState> => ({
    ...named(id),
    source: files.of(source),
    x,
    y,
    canvas: undefined,
  });
  const part = (it: Part): EveryField<Part> => {
    const { x, y, turn, scale, flipped, hidden, opacity, detail } = it;
    const states = shown.has(it) ? it.states.map(state) : [];
    return { ...named(it.id), x, y, turn, scale, flipped, parent: idOf(it.parent), hidden, opacity, detail, states };
  };
  const bone = ({ id, from, to, parent, part, reaches }: Bone): EveryField<Bone> => ({
    ...named(id),
    from,
    to,
    parent: idOf(parent),
    part: idOf(part),
    reaches,
  });
  const brush = ({ id, parts, dabs, root }: SoftBrush): EveryField<SoftBrush> => ({
    ...named(id),
    parts: parts.map((each) => ids.of(each)),
    dabs,
    root,
  });
  const tail = ({ id, parts, line, joints }: Tail): EveryField<Tail> => ({
    ...named(id),
    parts: parts.map((each) => ids.of(each)),
    line,
    joints,
  });
  const { width, height, anchor, screenPixels, detail } = whole;
  const rig: EveryField<Rig> = {
    width,
    height,
    anchor,
    screenPixels,
    detail,
    parts: whole.parts.map(part),
    bones: whole.bones.map(bone),
    brushes: whole.brushes.map(brush),
    tails: whole.tails.map(tail),
  };
  return { rig, ids };
}
