import type { Camera } from '../../camera/camera';
import { markToSheet } from '../../camera/sheetSpace';
import { PAPER_KINDS } from '../../paper/kinds';
import { progressAt } from '../../time/curve';
import { type Key, keyedMean } from '../../time/keys';
import type { Moment } from '../mark';
import type { CastMember } from './castMember';
import type { PlannedMark } from './shotPlan';

/** A beat as one frame shows it. */
export interface Layer extends PlannedMark {
  /** Seconds since its start. */
  readonly age: number;
  /** How far its exit has gone, from 0 to 1. */
  readonly gone: number;
  /** Equal in two frames if nothing but the layer's age differs between them. */
  readonly signature: string;
  readonly isSettled: boolean;
}

function withMeanRates({ beat, gesture }: CastMember, params: Moment['params'], time: number): Moment['params'] {
  const means = Object.entries(beat.keys ?? {}).flatMap(([name, keys]) => {
    const spec = gesture.params[name];
    return spec?.kind === 'number' && spec.isRate && keys?.length
      ? [[name, keyedMean(keys as Key<number>[], time)]]
      : [];
  });
  return means.length ? { ...params, ...Object.fromEntries(means) } : params;
}

export function momentOf(member: CastMember, age: number, camera: Camera): Moment {
  const facts = member.factsAt(age);
  const time = Math.min(age, member.restsAt);
  return {
    ...facts,
    params: withMeanRates(member, facts.params, time),
    time,
    progress: progressAt(facts.curve, age / facts.duration),
    toSheet: markToSheet(facts.params, facts.aspect),
    paper: PAPER_KINDS[member.paper],
    camera,
  };
}

/** The marks that show `shotTime` seconds into a shot, bottom first. */
export function layersAt(marks: readonly PlannedMark[], shotTime: number, camera: Camera): Layer[] {
  return marks.flatMap((mark) => {
    const { member, start, wetBeneath } = mark;
    const age = shotTime - start;
    if (age < member.appearsAt || age >= member.goneAt) return [];
    const { exit } = member.beat;
    const gone = age > member.leavesAt ? progressAt(exit.curve, (age - member.leavesAt) / exit.duration) : 0;
    const seenFrom = member.gesture.movesWithCamera ? camera.view.join() : '';
    const wetted = wetBeneath.map((other) => `${other.member.serial}+${start - other.start}`).join();
    const signature = `${member.serial} ${gone} ${seenFrom} ${wetted}`;
    return { ...mark, age, gone, signature, isSettled: age >= member.stillAt && !gone && !seenFrom };
  });
}
