import type { Curve } from '../time/curve';

export const MAX_TEXT_LENGTH = 2000;

/** How a number is shown. A `share` is stored as a fraction and shown as a percentage; a `note` is a MIDI number. */
export type Unit = 'share' | 'seconds' | 'degrees' | 'decibels' | 'hertz' | 'note' | 'semitones' | 'count' | 'plain';

export type SourceKind = 'picture' | 'svg' | 'font' | 'sound';

/** x and y in any unit, then pressure (1 is a full press). */
export type PathPoint = readonly [x: number, y: number, pressure?: number];

/** SVG path data, points to pass through, or several runs of points in drawing order. Empty means the gesture's own. */
export type PathValue = string | readonly PathPoint[] | readonly (readonly PathPoint[])[];

/** Something that the parameters beside one must say, for it to have any effect. */
export interface Need {
  /** Tells a user what is needed, in English. */
  readonly help: string;
  isMet(values: Readonly<Record<string, unknown>>): boolean;
}

interface Declared<Kind extends string, Value> {
  readonly kind: Kind;
  /** In English, which is also the key of its translations. */
  readonly label: string;
  readonly help: string;
  readonly default: Value;
  /** A live value is read as the frame is drawn, and may take keys. A baked one is an input of the bake. */
  readonly stage: 'live' | 'baked';
  /** It arranges things in the frame, so each layout may have its own. Any other value is content, which all share. */
  readonly isPlacement?: boolean;
  /** It has no effect unless all of these are met. */
  readonly needs?: readonly Need[];
  /** What its beat's curve needs of it, to have any effect. */
  readonly curveNeeds?: Need;
}

export interface NumberSpec extends Declared<'number', number> {
  readonly min: number;
  readonly max: number;
  readonly unit: Unit;
  /** The part of the range that a slider spans, where the whole would be too coarse. */
  readonly usual?: readonly [number, number];
  /** Words that are shown in place of 0, where that stands for something else. */
  readonly zeroLabel?: string;
  /** A mark multiplies it by time, so it is drawn with the mean of its keys so far, and slows without turning back. */
  readonly isRate?: boolean;
}

export interface ChoiceSpec<Option extends string = string> extends Declared<'choice', Option> {
  /** Labels by stored value. */
  readonly options: Readonly<Record<Option, string>>;
  /** It may also be the name of one of the palette's pigments. */
  readonly takesPigments?: boolean;
}

export interface TextSpec extends Declared<'text', string> {
  readonly multiline?: boolean;
}

/** A file's path relative to the piece, or '' for none. */
export interface SourceSpec extends Declared<'source', string> {
  readonly accepts: SourceKind;
}

export type ToggleSpec = Declared<'toggle', boolean>;
export type PathSpec = Declared<'path', PathValue>;
export type CurveSpec = Declared<'curve', Curve>;
/** The id of a beat in the same shot, or '' for none. */
export type BeatSpec = Declared<'beat', string>;

/** The name of one of the piece's resources, or '' for none. */
export interface ResourceSpec extends Declared<'resource', string> {
  readonly table: string;
}

export type ParamSpec =
  NumberSpec | ChoiceSpec | ToggleSpec | TextSpec | SourceSpec | PathSpec | CurveSpec | BeatSpec | ResourceSpec;
export type ParamSpecs = Readonly<Record<string, ParamSpec>>;
export type ParamValue = ParamSpec['default'];

export type Values<Specs extends ParamSpecs> = { readonly [Name in keyof Specs]: Specs[Name]['default'] };

type Fields<Spec extends ParamSpec> = Omit<Spec, 'kind' | 'stage'> & { readonly stage?: Spec['stage'] };
type Described = Pick<ParamSpec, 'label' | 'help' | 'isPlacement' | 'needs' | 'curveNeeds'>;

/** Declares parameters. Numbers, choices and switches are live unless they say otherwise. */
export const param = {
  number: (fields: Fields<NumberSpec>): NumberSpec => ({ kind: 'number', stage: 'live', ...fields }),
  /** A number from 0 to 1. */
  amount: (fields: Omit<Fields<NumberSpec>, 'min' | 'max' | 'unit'>): NumberSpec =>
    param.number({ min: 0, max: 1, unit: 'share', ...fields }),
  choice: <Option extends string>(
    fields: Omit<Fields<ChoiceSpec<Option>>, 'default'> & { readonly default: NoInfer<Option> },
  ): ChoiceSpec<Option> => ({ kind: 'choice', stage: 'live', ...fields }),
  toggle: (fields: Fields<ToggleSpec>): ToggleSpec => ({ kind: 'toggle', stage: 'live', ...fields }),
  curve: (fields: Fields<CurveSpec>): CurveSpec => ({ kind: 'curve', stage: 'live', ...fields }),
  beat: (fields: Described): BeatSpec => ({ kind: 'beat', stage: 'live', default: '', ...fields }),
  /** Its name is live: a bake depends on the resource itself. */
  resource: (table: string, fields: Described): ResourceSpec => ({
    kind: 'resource',
    table,
    stage: 'live',
    default: '',
    ...fields,
  }),
  text: (fields: Fields<TextSpec>): TextSpec => ({ kind: 'text', stage: 'baked', ...fields }),
  source: (fields: Described & Pick<SourceSpec, 'accepts'>): SourceSpec => ({
    kind: 'source',
    stage: 'baked',
    default: '',
    ...fields,
  }),
  path: (fields: Described & Partial<Pick<PathSpec, 'stage'>>): PathSpec => ({
    kind: 'path',
    stage: 'baked',
    default: [],
    ...fields,
  }),
};

export function takesKeys(spec: ParamSpec): boolean {
  return spec.stage === 'live' && (spec.kind === 'number' || spec.kind === 'choice' || spec.kind === 'toggle');
}
