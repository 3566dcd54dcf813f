import type { Unit } from '@moyun/core';

/** The units of parameters, and those that only the studio's own fields have. */
export type FieldUnit = Unit | 'pixels' | 'loudness' | 'tempo' | 'rate';

interface Notation {
  readonly suffix: string;
  /** Decimal places that are always shown. */
  readonly places: number;
  /** What is shown for a stored 1. */
  readonly scale?: number;
  readonly isWhole?: boolean;
}

const NOTATIONS: Record<FieldUnit, Notation> = {
  share: { suffix: ' %', places: 0, scale: 100 },
  seconds: { suffix: ' s', places: 2 },
  degrees: { suffix: '°', places: 0 },
  decibels: { suffix: ' dB', places: 0 },
  hertz: { suffix: ' Hz', places: 0 },
  note: { suffix: '', places: 0, isWhole: true },
  semitones: { suffix: ' st', places: 0 },
  count: { suffix: '', places: 0, isWhole: true },
  plain: { suffix: '', places: 2 },
  pixels: { suffix: ' px', places: 0, isWhole: true },
  loudness: { suffix: ' LUFS', places: 0 },
  tempo: { suffix: ' bpm', places: 0 },
  rate: { suffix: ' fps', places: 0 },
};

const NOTE_NAMES = ['C', 'C♯', 'D', 'E♭', 'E', 'F', 'F♯', 'G', 'A♭', 'A', 'B♭', 'B'];
const ACCIDENTALS: Record<string, number> = { '#': 1, '♯': 1, b: -1, '♭': -1, '': 0 };
/** A slider has at least this many steps, unless its numbers are whole. */
const MIN_STEPS = 40;

const formats = new Map<string, Intl.NumberFormat>();

/** Making a format takes far longer than using one, and a drag shows every number of the inspector on each frame. */
function formatFor(minimumFractionDigits: number, maximumFractionDigits: number): Intl.NumberFormat {
  const key = `${minimumFractionDigits} ${maximumFractionDigits}`;
  const options = {
    minimumFractionDigits,
    maximumFractionDigits,
    useGrouping: false,
    signDisplay: 'negative',
  } as const;
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat('en', options));
  return formats.get(key)!;
}

export function showNumber(value: number, unit: FieldUnit): string {
  if (unit === 'note' && Number.isInteger(value)) return `${NOTE_NAMES.at(value % 12)}${Math.floor(value / 12) - 1}`;
  const { suffix, places, scale = 1 } = NOTATIONS[unit];
  return (
    formatFor(places, unit === 'rate' ? 3 : 2)
      .format(value * scale)
      .replace('-', '−') + suffix
  );
}

/** Reads what a user typed, with or without its unit. */
export function readNumber(typed: string, unit: FieldUnit): number | undefined {
  const { suffix, scale = 1, isWhole } = NOTATIONS[unit];
  // NFKC turns the full-width digits of an East Asian keyboard into plain ones, but not its full stop.
  const text = typed.normalize('NFKC').replaceAll('−', '-').replaceAll('。', '.').replace(/\s/g, '').toLowerCase();
  const note = unit === 'note' && /^([a-g])([#♯b♭]?)(-?\d)$/.exec(text);
  if (note) return NOTE_NAMES.indexOf(note[1].toUpperCase()) + ACCIDENTALS[note[2]] + 12 * (Number(note[3]) + 1);
  const ungrouped = isWhole || unit === 'hertz' ? text.replace(/,(?=\d{3}(?!\d))/g, '') : text;
  const [, digits, rest] = /^([-+]?(?:\d+[.,]?\d*|[.,]\d+))(.*)$/.exec(ungrouped) ?? [];
  if (!digits || (rest && rest !== suffix.trim().toLowerCase())) return undefined;
  return Number(digits.replace(',', '.')) / scale;
}

/** The round amount by which a drag or an arrow key moves a value that spans `range`. */
export function stepFor(unit: FieldUnit, range: number): number {
  const { places, scale = 1, isWhole } = NOTATIONS[unit];
  if (isWhole) return 1;
  const finest = 10 ** Math.floor(Math.log10((range * scale) / MIN_STEPS));
  return Math.max(0.01, Math.min(10 ** -places, finest)) / scale;
}
