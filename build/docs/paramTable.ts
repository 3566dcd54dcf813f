import { type ParamSpec, type ParamSpecs, takesKeys, type Unit } from '@moyun/core';

const UNITS: Partial<Record<Unit, string>> = {
  seconds: ' s',
  degrees: '°',
  decibels: ' dB',
  hertz: ' Hz',
  note: ' (MIDI)',
};

const code = (value: unknown): string => `\`${JSON.stringify(value)}\``;

function valuesOf(spec: ParamSpec): string {
  if (spec.kind === 'number') return `${spec.min} to ${spec.max}${UNITS[spec.unit] ?? ''}`;
  if (spec.kind === 'choice')
    return [
      ...Object.keys(spec.options).map(code),
      ...(spec.takesPigments ? ['a name in `palette.pigments`'] : []),
    ].join(', ');
  if (spec.kind === 'source') return `a file: ${spec.accepts}`;
  return {
    toggle: '`true`, `false`',
    text: 'text',
    path: 'a path',
    curve: 'a curve',
    beat: "a beat's id",
    resource: `a name in \`resources.${'table' in spec && spec.table}\``,
  }[spec.kind];
}

/** Settings take no keys, so their table has no column for it. */
export function paramTable(specs: ParamSpecs, { areSettings = false } = {}): string {
  const hasPlacement = Object.values(specs).some((spec) => spec.isPlacement);
  const heads = [
    'Name',
    'In the studio',
    'Values',
    'Default',
    ...(areSettings ? [] : ['Keys']),
    ...(hasPlacement ? ['By layout'] : []),
    'What it does',
  ];
  const rows = Object.entries(specs).map(([name, spec]) => [
    `\`${name}\``,
    spec.label,
    valuesOf(spec),
    code(spec.default),
    ...(areSettings ? [] : [takesKeys(spec) ? 'yes' : '']),
    ...(hasPlacement ? [spec.isPlacement ? 'yes' : ''] : []),
    [spec, ...(spec.needs ?? [])].map(({ help }) => help).join(' '),
  ]);
  return [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
