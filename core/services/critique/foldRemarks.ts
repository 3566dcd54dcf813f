import type { Translate } from '../../basics/i18n/english';
import { clock } from '../storyboard/labels';
import type { Remark } from './critique';
import type { Item } from './rule';

/** From this many, remarks are more likely one cause than several slips. */
const MANY = 3;

/** One remark, or several alike as one. Its time and figure are those of the first. */
export interface FoldedRemark extends Remark {
  readonly parts: readonly Remark[];
  /** In English. */
  readonly advice: string;
}

/** Remarks are alike if one rule made them about shots, or about what is in one shot. */
export const foldIdOf = ({ rule, shot }: Remark): string => (shot ? `${rule.name}:${shot.id}` : rule.name);

function summaryOf(parts: readonly Remark[], t: Translate): string {
  const [{ shot, message }] = parts;
  const values = { message, count: parts.length, time: clock(parts.at(-1)!.time) };
  return shot
    ? t('{message} The first of {count} in “{shot}”, up to {time}.', { ...values, shot: shot.label })
    : t('{message} The first of {count} shots, up to {time}.', values);
}

function folded(parts: readonly Remark[], t: Translate): FoldedRemark {
  const [first] = parts;
  const { advice, adviceForMany = advice } = first.rule;
  const whole = { ...first, parts, advice: parts.length >= MANY ? adviceForMany : advice };
  return parts.length > 1 ? { ...whole, id: foldIdOf(first), message: summaryOf(parts, t) } : whole;
}

export function foldRemarks(remarks: readonly Remark[], t: Translate): FoldedRemark[] {
  const alike = new Map<string, Remark[]>(remarks.map((remark) => [foldIdOf(remark), []]));
  for (const remark of remarks) alike.get(foldIdOf(remark))!.push(remark);
  return Array.from(alike.values(), (parts) => folded(parts, t));
}

/** All that some remarks are about, with what those clash with, so that they can be changed or grouped together. */
export function itemsOf(parts: readonly Remark[]): Item[] {
  const items = parts.flatMap(({ other, subject }) => [other ?? [], subject.id === undefined ? [] : subject].flat());
  return [...new Map(items.map((item) => [item.id, item])).values()];
}
