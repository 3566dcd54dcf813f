import { beatSpecs } from '@moyun/core';
import { channelName, channelTime, isSolved, type Rig, RIG_LIMITS, rigControls } from '@moyun/core/puppet';
import type { ReactNode } from 'react';
import { ChoiceField } from '../../../base/controls/ChoiceField';
import type { FieldProps } from '../../../base/controls/field';
import type { NumberRange } from '../../../base/controls/NumberField';
import { Section } from '../../../base/controls/Section';
import { usePiece } from '../../../base/document/documentStore';
import { channelLabel } from '../../../base/document/paramLabels';
import { t } from '../../../base/i18n/translate';
import { ParamRows } from '../../../base/rows/ParamRows';
import { Row } from '../../../base/rows/Row';
import type { CurrentPuppet } from '../currentPuppet';
import { changeMotion } from '../motion';
import { nameOf } from '../names';

export const DETAIL_RANGE: NumberRange = { min: RIG_LIMITS.minDetail, max: RIG_LIMITS.detail, unit: 'share' };

interface PickProps extends FieldProps<string | undefined> {
  readonly help: string;
  readonly among: Rig['parts'] | Rig['bones'];
  /** What choosing none is called. */
  readonly none: string;
}

/** One of a rig's parts or bones, or none. Takes its label and help in English. */
export function PickRow({ label, help, among, none, value = '', change }: PickProps): ReactNode {
  const options = [['', none] as const, ...among.map((item) => [item.id, nameOf(item)] as const)];
  return (
    <Row label={t(label)} help={t(help)}>
      <ChoiceField label={t(label)} value={value} options={options} change={(id) => change(id || undefined)} />
    </Row>
  );
}

/** Some of the parameters of the beat that poses the puppet. */
export function MotionRows({
  current: { placed, isAtPlayhead },
  names,
}: {
  current: CurrentPuppet;
  names: readonly string[];
}): ReactNode {
  const piece = usePiece();
  if (!placed || !isAtPlayhead) return null;
  const { beat, start } = placed;
  return (
    <ParamRows
      specs={beatSpecs(piece, beat)}
      names={names}
      holder={beat}
      start={start + beat.start}
      // A channel that repeats is read and keyed within the cycle that is under the playhead.
      keyTime={(name, seconds) => channelTime(beat, name, seconds)}
      labelOf={channelLabel}
      update={(change) => changeMotion((now) => change(now))}
    />
  );
}

/** The channels of a bone, a soft brush, a tail, or a part with several states. */
export function ChannelSection({ current, id }: { current: CurrentPuppet; id: string }): ReactNode {
  const control = rigControls(current.rig).find((other) => other.id === id);
  if (!control || !current.isAtPlayhead) return null;
  const bone = current.rig.bones.find((other) => other.id === id);
  const idle = bone && isSolved(current.rig, bone) && channelName(id, 'turn');
  return (
    <Section label={t('At the playhead')}>
      <MotionRows current={current} names={Object.keys(control.channels).filter((name) => name !== idle)} />
    </Section>
  );
}
