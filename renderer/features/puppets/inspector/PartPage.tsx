import * as puppet from '@moyun/core/puppet';
import { ImageUp, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { CommandButton } from '../../../base/commands/CommandButton';
import { ChoiceField } from '../../../base/controls/ChoiceField';
import { IconButton } from '../../../base/controls/IconButton';
import { NumberField, type NumberRange } from '../../../base/controls/NumberField';
import { Section } from '../../../base/controls/Section';
import { TextField } from '../../../base/controls/TextField';
import { type Edit, edit } from '../../../base/document/documentStore';
import { t } from '../../../base/i18n/translate';
import { useDropPlace } from '../../../base/placing/dropPlace';
import { NameRow, NumberRow, ToggleRow } from '../../../base/rows/commonRows';
import { LayerRow } from '../../../base/rows/LayerRow';
import { Heading, Row } from '../../../base/rows/Row';
import { movingPart, orientingPart } from '../actions';
import { changeRig, currentPuppet, type CurrentPuppet } from '../currentPuppet';
import { useLastFitting } from '../fitting/fitting';
import { chooseReplacement } from '../importing/imports';
import { nameOf } from '../names';
import { ChannelSection, DETAIL_RANGE, PickRow } from './rows';

interface Props {
  readonly current: CurrentPuppet;
  readonly part: puppet.Part;
}

function placeRange(usual: readonly [number, number]): NumberRange {
  return { min: -puppet.RIG_LIMITS.pixels, max: puppet.RIG_LIMITS.pixels, usual, unit: 'pixels' };
}

function State({ part, state }: { part: puppet.Part; state: puppet.PartState }): ReactNode {
  const name = nameOf(state);
  const set = (changes: Partial<puppet.NewState>): Edit =>
    changeRig((rig) => puppet.updateState(rig, part.id, state.id, changes));
  const range = placeRange([-200, 200]);
  return (
    <li className="part-state">
      <TextField
        label={t('Name of the state')}
        value={state.name}
        placeholder={state.id}
        change={(text) => set({ name: text.trim() })}
      />
      <NumberField label={t('{name}: across', { name })} range={range} value={state.x} change={(x) => set({ x })} />
      <NumberField label={t('{name}: down', { name })} range={range} value={state.y} change={(y) => set({ y })} />
      <IconButton
        icon={ImageUp}
        label={t('Replace the picture of {name}', { name })}
        onClick={() => chooseReplacement(state.id)}
      />
      <IconButton
        icon={X}
        label={t('Remove {name}', { name })}
        onClick={() => edit(changeRig((rig) => puppet.removeState(rig, part.id, state.id)))}
      />
    </li>
  );
}

function States({ current: { rig }, part }: Props): ReactNode {
  const zone = useRef<HTMLDivElement>(null);
  useDropPlace(zone, () => ({ joins: 'states' }));
  const others = rig.parts.filter((other) => other !== part && !puppet.isGroup(other));
  return (
    <div ref={zone}>
      <Section label={t('States')} tools={<CommandButton id="importStates" />}>
        {part.states.length > 1 ? (
          <ul className="part-states">
            {part.states.map((state) => (
              <State key={state.id} part={part} state={state} />
            ))}
          </ul>
        ) : (
          <p className="hint">{t('Drop pictures here, such as a closed eye, to switch or blend between them.')}</p>
        )}
        {others.length > 0 && (
          <Row label={t('Take in')} help={t('Makes another part a state of this one, where it lies.')}>
            <ChoiceField
              label={t('Take in')}
              value=""
              options={[['', t('Choose a part')], ...others.map((other) => [other.id, nameOf(other)] as const)]}
              change={(id) => changeRig((now) => puppet.foldPart(now, part.id, id, useLastFitting.getState().pictures))}
            />
          </Row>
        )}
      </Section>
    </div>
  );
}

export function PartPage({ current, part }: Props): ReactNode {
  const { rig } = current;
  const { id } = part;
  const set = (changes: Partial<puppet.Part>): Edit => changeRig((now) => puppet.updatePart(now, id, changes));
  const place =
    (to: Partial<Pick<puppet.Part, 'x' | 'y'>>): Edit =>
    (piece) => {
      const { x, y } = puppet.findPart(currentPuppet(piece)!.rig, id)!;
      return movingPart(id, [(to.x ?? x) - x, (to.y ?? y) - y])(piece);
    };
  return (
    <>
      <Heading title={nameOf(part)}>
        <CommandButton id="soloPart" />
        <CommandButton id="zoomToPart" />
        <CommandButton id="groupPart" />
        <CommandButton id="deleteInPuppet" />
      </Heading>
      <Section label={t('Part')}>
        <NameRow name={part.name} fallback={id} change={(name = '') => set({ name })} />
        <NumberRow
          label="Left"
          help="Its place in the drawing. The parts under it move too."
          range={placeRange([0, rig.width])}
          value={part.x}
          change={(x) => place({ x })}
        />
        <NumberRow
          label="Top"
          help="Its place in the drawing. The parts under it move too."
          range={placeRange([0, rig.height])}
          value={part.y}
          change={(y) => place({ y })}
        />
        <NumberRow
          label="Rotation"
          help="Clockwise, about its middle. The parts under it turn too."
          range={{ min: -360, max: 360, usual: [-180, 180], unit: 'degrees' }}
          value={part.turn ?? 0}
          change={(turn) => orientingPart(id, { turn })}
          reset={orientingPart(id, { turn: 0 })}
        />
        <NumberRow
          label="Scale"
          help="Against the size at which it was drawn. The parts under it grow too."
          range={{ min: puppet.RIG_LIMITS.minScale, max: puppet.RIG_LIMITS.scale, usual: [0.25, 2], unit: 'share' }}
          value={part.scale ?? 1}
          change={(scale) => orientingPart(id, { scale })}
          reset={orientingPart(id, { scale: 1 })}
        />
        <ToggleRow
          label="Flip"
          help="Its left and right change places, with the parts under it."
          value={part.flipped ?? false}
          change={(flipped) => orientingPart(id, { flipped })}
        />
        <LayerRow index={rig.parts.indexOf(part)} count={rig.parts.length} lower="lowerPart" raise="raisePart" />
        <PickRow
          label="Parent"
          help="The part that it hides with, and moves with unless it has bones of its own."
          among={rig.parts.filter((other) => !puppet.isUnder(rig.parts, other.id, [id]))}
          none={t('None')}
          value={part.parent}
          change={(parent) => changeRig((now) => puppet.adoptPart(now, id, parent))}
        />
        <NumberRow
          label="Opacity"
          help="It thins the parts under it too."
          range={{ min: 0, max: 1, unit: 'share' }}
          value={part.opacity}
          change={(opacity) => set({ opacity })}
          reset={set({ opacity: 1 })}
        />
        {!puppet.isGroup(part) && (
          <NumberRow
            label="Mesh detail"
            help="Against the detail of the whole puppet."
            range={DETAIL_RANGE}
            value={part.detail}
            change={(detail) => set({ detail })}
            reset={set({ detail: 1 })}
          />
        )}
        {part.states.length === 1 && (
          <div className="button-row">
            <CommandButton id="replacePicture" />
          </div>
        )}
      </Section>
      {!puppet.isGroup(part) && <States current={current} part={part} />}
      <ChannelSection current={current} id={id} />
    </>
  );
}
