import type { Motion } from '../rig/pose';
import type { Rig } from '../rig/schema';
import { limbConversion } from './limbConversion';
import { rekey } from './rekey';
import { tailConversion } from './tailConversion';

/** A motion of `old`, keyed anew where `rig` has other channels for the same control, so that it looks as it did. */
export function convertMotion<Held extends Motion>(motion: Held, old: Rig, rig: Rig): Held {
  const tails = old.tails.flatMap((tail) => {
    const { joints } = rig.tails.find(({ id }) => id === tail.id) ?? tail;
    return joints === tail.joints ? [] : tailConversion(old, tail, joints);
  });
  const limbs = old.bones === rig.bones ? undefined : limbConversion(old, rig);
  return [...tails, ...(limbs ? [limbs] : [])].reduce((held, conversion) => rekey(held, rig, conversion), motion);
}
