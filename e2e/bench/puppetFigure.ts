import { channelName, jointName, type Pictures, type Rig, rigSchema } from '@moyun/core/puppet';
import type { Point } from '../../core/basics/math/affine';
import { createRandom, type Random } from '../../core/basics/math/random';
import { mix, radians } from '../../core/basics/math/scalar';
import type { Key } from '../../core/basics/time/keys';
import type { Pixels } from '../../core/materials/sources/pictures/pixels';
import { paintSpindle, type Spindle } from './puppetFigurePaint';

export interface PuppetFigure {
  readonly rig: Rig;
  readonly pictures: Pictures;
  /** For a beat: every bone, brush and tail joint sways for `FIGURE_SECONDS`. */
  readonly keys: Record<string, Key<number>[]>;
}

interface Member extends Spindle {
  readonly id: string;
  readonly parent?: string;
}

export const FIGURE_SECONDS = 4;

const SIDE = 1600;
const TAIL_JOINTS = 4;

/** Each of these has a bone. */
function skeleton(): Member[] {
  const limbs = [-1, 1].flatMap((side): Member[] => {
    const at = (out: number, y: number): Point => [SIDE / 2 + side * out, y];
    const id = (name: string): string => `${name}-${side < 0 ? 'left' : 'right'}`;
    return [
      { id: id('thigh'), parent: 'torso', from: at(70, 900), to: at(120, 1200), radius: 80 },
      { id: id('shin'), parent: id('thigh'), from: at(120, 1200), to: at(130, 1490), radius: 55 },
      { id: id('arm'), parent: 'torso', from: at(130, 490), to: at(340, 650), radius: 62 },
      { id: id('forearm'), parent: id('arm'), from: at(340, 650), to: at(560, 600), radius: 48 },
      { id: id('hand'), parent: id('forearm'), from: at(560, 600), to: at(650, 550), radius: 36 },
    ];
  });
  return [
    { id: 'torso', from: [800, 860], to: [800, 500], radius: 170 },
    { id: 'head', parent: 'torso', from: [800, 350], to: [800, 210], radius: 120 },
    ...limbs,
  ];
}

/** Locks of hair, panels of a skirt and the folds of both sleeves, in turn. */
function hanging(index: number, random: Random): Member {
  const kinds = [
    { parent: 'head', x: random(690, 910), y: random(120, 170), radius: random(12, 26) },
    { parent: 'torso', x: random(660, 940), y: random(820, 900), radius: random(35, 70) },
    { parent: 'arm-left', x: random(460, 640), y: random(560, 640), radius: random(22, 45) },
    { parent: 'arm-right', x: random(960, 1140), y: random(560, 640), radius: random(22, 45) },
  ];
  const { parent, x, y, radius } = kinds[index % kinds.length];
  const [lean, reach] = [radians((x - SIDE / 2) / 12 + random(-12, 12)), random(200, 400)];
  const to: Point = [x + reach * Math.sin(lean), y + reach * Math.cos(lean)];
  return { id: `hanging-${index}`, parent, from: [x, y], to, radius };
}

function swaying(reach: number, random: Random): Key<number>[] {
  const first = random() < 0.5 ? reach : -reach;
  return Array.from({ length: FIGURE_SECONDS + 1 }, (_, time) => ({
    time,
    value: first * (-1) ** time * random(0.5, 1),
  }));
}

/** A robed dancer with inner drawing, twelve bones, up to eight soft brushes, and a sash that is a tail. */
export function generateFigure(partCount: number, seed: number): PuppetFigure {
  const random = createRandom(seed);
  const boned = skeleton().slice(0, Math.max(1, partCount - 1));
  const sash: Member = { id: 'sash', parent: 'torso', from: [900, 880], to: [1500, 1250], radius: 40 };
  const soft = Array.from({ length: Math.max(0, partCount - boned.length - 1) }, (_, index) => hanging(index, random));
  const pictures: Record<string, Pixels> = {};
  const parts = [...boned, sash, ...soft].map(({ id, parent, ...spindle }) => {
    const { x, y, ...pixels } = paintSpindle(spindle, random);
    pictures[`${id}.png`] = pixels;
    return { id, name: id, parent, x, y, states: [{ id: 'plain', source: `${id}.png` }] };
  });
  const bones = boned.map(({ id, parent, from, to }) => ({
    id: `${id}-bone`,
    parent: parent && `${parent}-bone`,
    part: id,
    from,
    to,
  }));
  const brushes = soft.slice(0, 8).map(({ id, from, to }, index) => ({
    id: `${id}-brush`,
    parts: soft.filter((_, other) => other % 8 === index).map((member) => member.id),
    dabs: [0.5, 0.75, 1].map((share) => ({
      at: [mix(from[0], to[0], share), mix(from[1], to[1], share)],
      radii: [220, 160],
    })),
    root: { from, to },
  }));
  const tails = [{ id: 'sash-tail', parts: ['sash'], line: [sash.from, sash.to], joints: TAIL_JOINTS }];
  const keys = Object.fromEntries([
    ...bones.map(({ id }) => [channelName(id, 'turn'), swaying(10, random)]),
    ...brushes.flatMap(({ id }) => ['x', 'y'].map((axis) => [channelName(id, axis), swaying(14, random)])),
    ...Array.from({ length: TAIL_JOINTS }, (_, at) => [channelName('sash-tail', jointName(at)), swaying(20, random)]),
  ]);
  const rig = rigSchema.parse({ width: SIDE, height: SIDE, screenPixels: 900, parts, bones, brushes, tails });
  return { rig, pictures, keys };
}
