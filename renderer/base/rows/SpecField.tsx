import {
  acceptsValue,
  MAX_TEXT_LENGTH,
  type ParamSpec,
  type ParamValue,
  type PathSpec,
  type PathValue,
  resourcesOf,
  type ResourceSpec,
  runsOf,
  type TableName,
} from '@moyun/core';
import { Pencil, Spline } from 'lucide-react';
import { type ComponentType, createContext, type ReactNode, use } from 'react';
import { CommandButton } from '../commands/CommandButton';
import type { CommandId } from '../commands/registry';
import { ChoiceField } from '../controls/ChoiceField';
import type { FieldProps } from '../controls/field';
import { IconButton } from '../controls/IconButton';
import { NumberField } from '../controls/NumberField';
import { PigmentField } from '../controls/PigmentField';
import { optionsOf } from '../controls/Select';
import { TextField } from '../controls/TextField';
import { ToggleField } from '../controls/ToggleField';
import { CurveField } from '../curves/CurveField';
import { usePiece } from '../document/documentStore';
import { beatNames } from '../document/names';
import { t } from '../i18n/translate';
import { currentShot } from '../selection/itemKinds';
import { SourceField } from './SourceField';

/** The schema has the last word on length; this only lifts the limit that suits names. */
const LONG_TEXT = 500_000;

type Props<Spec extends ParamSpec> = FieldProps<Spec['default']> & { readonly spec: Spec; readonly name?: string };

/** The command that shows a parameter's points on the stage. */
function pathCommand(name: string | undefined, value: PathValue): CommandId {
  if (name === 'route') return value.length ? 'editRoute' : 'addRoute';
  return name === 'repeatPath' ? 'editRepeatPath' : 'pathTool';
}

function PathField({ spec, name, value, label, change }: Props<PathSpec>): ReactNode {
  const [count, command] = [runsOf(value).flat().length, pathCommand(name, value)];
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
      <CommandButton
        id={command}
        icon={Spline}
        label={command === 'pathTool' ? 'Edit the points on the stage' : undefined}
      />
    </>
  );
}

function BeatField({ label, value, change }: FieldProps<string>): ReactNode {
  const beats = beatNames(currentShot(usePiece()).shot);
  return <ChoiceField label={label} value={value} change={change} options={[['', t('Nothing')], ...beats]} />;
}

interface ResourceLink {
  readonly edit: string;
  readonly make: string;
  open(name: string): void;
}

/** For each kind of resource, the button beside its list, which leads to its workspace. The app provides them. */
export const ResourceLinks = createContext<Record<TableName, ResourceLink>>(null!);

function ResourceField({ spec, label, value, change }: Props<ResourceSpec>): ReactNode {
  const table = spec.table as TableName;
  const { edit, make, open } = use(ResourceLinks)[table];
  const names = Object.keys(resourcesOf(usePiece(), table));
  const options = [...new Set([...names, value])].filter(Boolean).map((name) => [name, name] as const);
  return (
    <>
      <ChoiceField label={label} value={value} change={change} options={[['', t('None')], ...options]} />
      <IconButton icon={Pencil} label={value ? edit : make} onClick={() => open(value)} />
    </>
  );
}

const FIELDS: { [Spec in ParamSpec as Spec['kind']]: ComponentType<Props<Spec>> } = {
  number: ({ spec, ...field }) => (
    <NumberField {...field} range={spec} shown={field.value === 0 && spec.zeroLabel ? t(spec.zeroLabel) : undefined} />
  ),
  choice: ({ spec, ...field }) =>
    spec.takesPigments ? (
      <PigmentField {...field} options={spec.options} />
    ) : (
      <ChoiceField {...field} options={optionsOf(spec)} />
    ),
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
  resource: ResourceField,
};

/** The control that a declaration calls for. */
export function SpecField(props: FieldProps<ParamValue> & { spec: ParamSpec; name?: string }): ReactNode {
  const Field = FIELDS[props.spec.kind] as ComponentType<typeof props>;
  return <Field {...props} />;
}
