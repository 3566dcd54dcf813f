// A rig's controls add parameters to the beats that use it, named "<id>.<what>", which take keys like any other.
import { param, type ParamSpec, type ParamSpecs } from '../../../basics/params/spec';
import { longerSide } from './rigSpace';
import type { Bone, Part, Rig, Tail } from './schema';

/** A bone, a soft brush, a tail, or a part with several states. */
export interface Control {
  readonly id: string;
  readonly name: string;
  /** By full name. */
  readonly channels: ParamSpecs;
}

type Channels = Record<string, ParamSpec>;

const USUAL_SHIFT = 0.25;
const MOST_SHIFT = 20;
const ANGLE = { min: -3600, max: 3600, usual: [-90, 90], unit: 'degrees', default: 0 } as const;

export const channelName = (id: string, what: string): string => `${id}.${what}`;
export const jointName = (index: number): string => `bend${index + 1}`;

/** The id of the control that a parameter belongs to; undefined for one of the gesture's own. */
export function controlOf(name: string): string | undefined {
  return name.includes('.') ? name.slice(0, name.indexOf('.')) : undefined;
}

/** Declared as baked so that it takes no keys itself. */
const REPEATS = param.toggle({
  label: 'Repeats',
  help: 'Each of its curves cycles between its first key and its last.',
  default: false,
  stage: 'baked',
});

function shift(rig: Rig): Record<'x' | 'y', ParamSpec> {
  const [usual, most] = [USUAL_SHIFT, MOST_SHIFT].map((share) => Math.ceil(share * longerSide(rig)));
  const range = { min: -most, max: most, usual: [-usual, usual], unit: 'plain', default: 0 } as const;
  return {
    x: param.number({ ...range, label: 'Across', help: "To the right, in the drawing's pixels." }),
    y: param.number({ ...range, label: 'Down', help: "Downward, in the drawing's pixels." }),
  };
}

export const isReaching = ({ reaches, parent }: Bone): boolean => Boolean(reaches && parent);

const FLIPPED = param.toggle({
  label: 'Flipped',
  help: 'Its joint bends to the other side than at rest.',
  default: false,
});

function jointShift(rig: Rig): Channels {
  const { x, y } = shift(rig);
  const help = 'Shifts its pivot on the bone that carries it.';
  return { jointX: { ...x, label: 'Joint across', help }, jointY: { ...y, label: 'Joint down', help } };
}

/** A bone that reaches is keyed by the shift of its tip from where it rests. */
function boneChannels(rig: Rig, bone: Bone): Channels {
  if (isReaching(bone)) return { ...shift(rig), flipped: FLIPPED, ...jointShift(rig) };
  return { turn: param.number({ ...ANGLE, label: 'Turn', help: 'Clockwise, about its pivot.' }), ...shift(rig) };
}

function tailChannels({ joints }: Tail): Channels {
  const bend = param.number({ ...ANGLE, label: 'Bend', help: 'How far the line has turned from rest at this joint.' });
  return Object.fromEntries(Array.from({ length: joints }, (_, index) => [jointName(index), bend]));
}

function partChannels({ states }: Part): Channels {
  const options = Object.fromEntries(states.map(({ id, name }) => [id, name || id]));
  return {
    state: param.choice<string>({ label: 'State', help: 'Which picture it shows.', options, default: states[0].id }),
    blend: param.number({
      label: 'Blend',
      help: 'How long it takes to reach the state of a key. With none, it switches.',
      min: 0,
      max: 60,
      usual: [0, 1],
      unit: 'seconds',
      default: 0,
    }),
  };
}

function control({ id, name }: Pick<Control, 'id' | 'name'>, own: Channels): Control {
  const entries = Object.entries({ ...own, repeats: REPEATS }).map(([what, spec]) => [channelName(id, what), spec]);
  return { id, name: name || id, channels: Object.fromEntries(entries) };
}

const known = new WeakMap<Rig, readonly Control[]>();

export function rigControls(rig: Rig): readonly Control[] {
  if (!known.has(rig)) {
    known.set(rig, [
      ...rig.bones.map((bone) => control(bone, boneChannels(rig, bone))),
      ...rig.brushes.map((brush) => control(brush, shift(rig))),
      ...rig.tails.map((tail) => control(tail, tailChannels(tail))),
      ...rig.parts.filter(({ states }) => states.length > 1).map((part) => control(part, partChannels(part))),
    ]);
  }
  return known.get(rig)!;
}

export function rigChannels(rig: Rig): ParamSpecs {
  return Object.assign({}, ...rigControls(rig).map(({ channels }) => channels));
}
