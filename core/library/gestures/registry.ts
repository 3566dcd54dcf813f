import type { Gesture } from '../../engine/marks/gesture';
import type { GestureBehaviour } from '../../scene/behaviour';
import { GROUP } from '../../scene/group';
import { bird } from './bird';
import { bloom } from './bloom';
import { blot } from './blot';
import { drop } from './drop';
import { mist } from './mist';
import { puppet } from './puppet';
import { reveal } from './reveal';
import { ridges } from './ridges';
import { seal } from './seal';
import { stroke } from './stroke';
import { texture } from './texture';
import { wash } from './wash';

export const GESTURES: readonly Gesture[] = [
  stroke,
  seal,
  blot,
  wash,
  reveal,
  texture,
  drop,
  bloom,
  puppet,
  ridges,
  mist,
  bird,
];

export function findGesture(name: string): Gesture | undefined {
  return GESTURES.find((gesture) => gesture.name === name);
}

/** A piece that has been read names no gesture but these, and the group. */
export function gestureOf(beat: { readonly gesture: string }): GestureBehaviour {
  return findGesture(beat.gesture) ?? GROUP;
}
