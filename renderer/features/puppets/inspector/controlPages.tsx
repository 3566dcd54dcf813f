import * as puppet from '@moyun/core/puppet';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../../base/commands/CommandButton';
import { ChoiceField } from '../../../base/controls/ChoiceField';
import type { FieldProps } from '../../../base/controls/field';
import { Section } from '../../../base/controls/Section';
import { type Edit, edit } from '../../../base/document/documentStore';
import { t } from '../../../base/i18n/translate';
import { NameRow, NumberRow, ToggleRow } from '../../../base/rows/commonRows';
import { Heading, Row } from '../../../base/rows/Row';
import { changeRig, type CurrentPuppet } from '../currentPuppet';
import { nameOf } from '../names';
import { ChannelSection, PickRow } from './rows';

interface Props<Control> {
  readonly current: CurrentPuppet;
  readonly control: Control;
}

interface PageProps extends Props<{ readonly id: string; readonly name: string }> {
  readonly label: string;
  readonly children: ReactNode;
  set(changes: { name: string }): Edit;
}

function ControlPage({ current, control, label, set, children }: PageProps): ReactNode {
  return (
    <>
      <Heading title={nameOf(control)}>
        <CommandButton id="deleteInPuppet" />
      </Heading>
      <Section label={t(label)}>
        <NameRow name={control.name} fallback={control.id} change={(name = '') => set({ name })} />
        {children}
      </Section>
      <ChannelSection current={current} id={control.id} />
    </>
  );
}

function MovedParts({ rig, value, change }: Omit<FieldProps<string[]>, 'label'> & { rig: puppet.Rig }): ReactNode {
  const others = rig.parts.filter(({ id }) => !value.includes(id)).map((part) => [part.id, nameOf(part)] as const);
  return (
    <Row label={t('Moves')} help={t('These parts, with those under them. With none named, it moves them all.')}>
      <div className="moved-parts">
        {rig.parts
          .filter(({ id }) => value.includes(id))
          .map((part) => (
            <button
              key={part.id}
              className="button"
              aria-label={t('Remove {name}', { name: nameOf(part) })}
              onClick={() => edit(change(value.filter((id) => id !== part.id)))}
            >
              <span>{nameOf(part)}</span>
              <X />
            </button>
          ))}
        <ChoiceField
          label={t('Moves')}
          value=""
          options={[['', value.length ? t('Add a part') : t('The whole puppet')], ...others]}
          change={(id) => change([...value, id])}
        />
      </div>
    </Row>
  );
}

export function BonePage({ current, control: bone }: Props<puppet.Bone>): ReactNode {
  const { bones, parts } = current.rig;
  const set = (changes: Partial<puppet.Bone>): Edit => changeRig((rig) => puppet.updateBone(rig, bone.id, changes));
  return (
    <ControlPage current={current} control={bone} label="Bone" set={set}>
      <PickRow
        label="Parent"
        help="The bone that carries it."
        among={bones.filter(({ id }) => !puppet.isUnder(bones, id, [bone.id]))}
        none={t('None')}
        value={bone.parent}
        change={(parent) => set({ parent })}
      />
      <PickRow
        label="Moves"
        help="The part that it moves, with those under that part. Bones on one part share it by distance."
        among={parts}
        none={t('Parts with no bone')}
        value={bone.part}
        change={(part) => set({ part })}
      />
      {bone.parent && (
        <ToggleRow
          label="Reaches (IK)"
          help="Drag its tip, and it and its parent bend to follow. The tip stays put as the body moves."
          value={bone.reaches ?? false}
          change={(reaches) => set({ reaches: reaches || undefined })}
        />
      )}
    </ControlPage>
  );
}

export function BrushPage({ current, control: brush }: Props<puppet.SoftBrush>): ReactNode {
  const set = (changes: Partial<puppet.SoftBrush>): Edit =>
    changeRig((rig) => puppet.updateBrush(rig, brush.id, changes));
  return (
    <ControlPage current={current} control={brush} label="Soft brush" set={set}>
      <MovedParts rig={current.rig} value={brush.parts} change={(parts) => set({ parts })} />
      <div className="button-row">
        <button className="button" disabled={!brush.root} onClick={() => edit(set({ root: undefined }))}>
          {t('Unpin the Root')}
        </button>
        <button className="button" disabled={!brush.dabs.length} onClick={() => edit(set({ dabs: [] }))}>
          {t('Clear the Weights')}
        </button>
      </div>
      {brush.dabs.length >= puppet.RIG_LIMITS.dabs && (
        <p className="hint">{t('This brush is full. Paint on with another.')}</p>
      )}
    </ControlPage>
  );
}

export function TailPage({ current, control: tail }: Props<puppet.Tail>): ReactNode {
  const set = (changes: Partial<puppet.Tail>): Edit => changeRig((rig) => puppet.updateTail(rig, tail.id, changes));
  return (
    <ControlPage current={current} control={tail} label="Tail" set={set}>
      <MovedParts rig={current.rig} value={tail.parts} change={(parts) => set({ parts })} />
      <NumberRow
        label="Joints"
        help="How many angles along it take keys."
        range={{ min: 1, max: puppet.RIG_LIMITS.tailJoints, unit: 'count' }}
        value={tail.joints}
        change={(joints) => set({ joints })}
      />
    </ControlPage>
  );
}
