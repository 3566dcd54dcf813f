import {
  acceptsValue,
  MAX_TEXT_LENGTH,
  type ParamSpec,
  type ParamValue,
  type PathSpec,
  type PathValue,
  puppetsOf,
  runsOf,
  texturesOf,
} from '@moyun/core';
import { Pencil, Spline } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { CommandButton } from '../commands/CommandButton';
import { ChoiceField } from '../controls/ChoiceField';
import type { FieldProps } from '../controls/field';
import { IconButton } from '../controls/IconButton';
import { NumberField } from '../controls/NumberField';
import { optionsOf } from '../controls/Select';
import { TextField } from '../controls/TextField';
import { ToggleField } from '../controls/ToggleField';
import { CurveField } from '../curves/CurveField';
import { usePiece } from '../document/documentStore';
import { beatName } from '../document/names';
import { t } from '../i18n/translate';
import { openPuppet } from '../puppets/puppetInHand';
import { shotInHand } from '../selection/itemKinds';
import { openTexture } from '../textures/textureInHand';
import { SourceField } from './SourceField';

/** The schema has the last word on length; this only lifts the limit that suits names. */
const LONG_TEXT = 500_000;

type Props<Spec extends ParamSpec> = FieldProps<Spec['default']> & { readonly spec: Spec };

function PathField({ spec, value, label, change }: Props<PathSpec>): ReactNode {
  const count = runsOf(value).flat().length;
  // Points leave the field empty, so emptying it again does not drop them.
  const stored = (text: string): PathValue => text.trim() || (typeof value === 'string' ? spec.default : value);
  return (
    <>
      <TextField
        label={label}
        value={typeof value === 'string' ? value : ''}
        placeholder={count > 1 ? t('{count} points', { count }) : t(count ? 'One point' : 'Paste SVG data')}
        maxLength={LONG_TEXT}
        accepts={(text) =>
          acceptsValue(spec, stored(text)) || t('This is not SVG path data, which looks like M0 0 L10 5.')
        }
        change={(text) => change(stored(text))}
      />
      <CommandButton id="pathTool" icon={Spline} label="Edit the points on the stage" />
    </>
  );
}

function BeatField({ label, value, change }: FieldProps<string>): ReactNode {
  const beats = shotInHand(usePiece()).shot.beats.map((beat) => [beat.id, beatName(beat)] as const);
  return <ChoiceField label={label} value={value} change={change} options={[['', t('Nothing')], ...beats]} />;
}

interface ResourceProps extends FieldProps<string> {
  readonly names: readonly string[];
  /** What the button beside the list says. */
  readonly opens: string;
  onOpen(name: string): void;
}

function ResourceField({ label, value, change, names, opens, onOpen }: ResourceProps): ReactNode {
  const options = [...new Set([...names, value])].filter(Boolean).map((name) => [name, name] as const);
  return (
    <>
      <ChoiceField label={label} value={value} change={change} options={[['', t('None')], ...options]} />
      <IconButton icon={Pencil} label={opens} onClick={() => onOpen(value)} />
    </>
  );
}

function TextureField(field: FieldProps<string>): ReactNode {
  const opens = field.value ? t('Edit this texture') : t('Make a texture');
  return <ResourceField {...field} names={Object.keys(texturesOf(usePiece()))} opens={opens} onOpen={openTexture} />;
}

function PuppetField(field: FieldProps<string>): ReactNode {
  const opens = field.value ? t('Rig and pose this puppet') : t('Make a puppet');
  return <ResourceField {...field} names={Object.keys(puppetsOf(usePiece()))} opens={opens} onOpen={openPuppet} />;
}

const FIELDS: { [Spec in ParamSpec as Spec['kind']]: ComponentType<Props<Spec>> } = {
  number: ({ spec, ...field }) => (
    <NumberField {...field} range={spec} shown={field.value === 0 && spec.zeroLabel ? t(spec.zeroLabel) : undefined} />
  ),
  choice: ({ spec, ...field }) => <ChoiceField {...field} options={optionsOf(spec)} />,
  text: ({ spec, ...field }) => (
    <TextField
      {...field}
      multiline={spec.multiline}
      maxLength={LONG_TEXT}
      accepts={(text) => acceptsValue(spec, text) || t('Shorten it to {count} characters.', { count: MAX_TEXT_LENGTH })}
    />
  ),
  source: ({ spec, ...field }) => <SourceField {...field} kind={spec.accepts} />,
  toggle: ToggleField,
  curve: CurveField,
  path: PathField,
  beat: BeatField,
  texture: TextureField,
  puppet: PuppetField,
};

/** The control that a declaration calls for. */
export function SpecField(props: FieldProps<ParamValue> & { spec: ParamSpec }): ReactNode {
  const Field = FIELDS[props.spec.kind] as ComponentType<typeof props>;
  return <Field {...props} />;
}
