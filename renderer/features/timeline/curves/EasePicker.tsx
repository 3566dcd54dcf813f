import { type Key, VERB_NAMES, VERBS } from '@moyun/core';
import type { ReactNode } from 'react';
import { curvePoints } from '../../../base/curves/CurveGraph';
import { t } from '../../../base/i18n/translate';
import { type CurrentCurves, editCurves } from './curveEditor';
import { keysOfCurve } from './curveKeys';
import { easedSegments, easingKeys, type KeyGroup } from './keyEdits';

interface Ease {
  readonly ease: Key['ease'];
  readonly label: string;
  /** Its picture, in a unit square. */
  readonly points: string;
}

const EASES: readonly Ease[] = [
  ...VERB_NAMES.map((verb) => ({ ease: verb, label: VERBS[verb].label, points: curvePoints(verb) })),
  {
    ease: undefined,
    label: 'Smooth',
    points: curvePoints({ keys: [0, 1, 0].map((value, index) => ({ time: index / 2, value })) }),
  },
  { ease: 'hold', label: 'Hold', points: '0,1 0.6,1 0.6,0 1,0' },
];

/** The motion verbs, for the selected keys or else the whole curve. A whole progress curve starts afresh from one. */
export function EasePicker({ curves }: { curves?: CurrentCurves }): ReactNode {
  const front = curves?.subject.locked ? undefined : curves?.front;
  const whole: KeyGroup[] = front ? [{ channel: front, indices: [...front.keys.keys()] }] : [];
  const groups = front && curves?.groups.length ? curves.groups : whole;
  const current = groups.flatMap((group) => easedSegments(group).map((index) => group.channel.keys[index].ease));

  const apply = (ease: Key['ease']): void => {
    if (!front?.isProgress || groups !== whole || !ease || ease === 'hold') return editCurves(easingKeys(groups, ease));
    editCurves(front.store(keysOfCurve(ease, front.span.from, front.span.to - front.span.from)));
  };

  return (
    <div className="ease-picker" role="group" aria-label={t('Motion verbs')}>
      {EASES.map(({ ease, label, points }) => (
        <button
          key={label}
          aria-label={t(label)}
          title={t(label)}
          aria-pressed={current.length > 0 && current.every((other) => other === ease)}
          disabled={!current.length}
          onClick={() => apply(ease)}
        >
          <svg viewBox="0 0 1 1" aria-hidden>
            <polyline points={points} />
          </svg>
          <span>{t(label)}</span>
        </button>
      ))}
    </div>
  );
}
