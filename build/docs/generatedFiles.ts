import {
  CAMERA_PARAMS,
  COMMON_PARAMS,
  ENDING_SETTINGS,
  EXIT_SETTINGS,
  type Gesture,
  GESTURES,
  GROUP,
  MASTER_SETTINGS,
  pieceJsonSchema,
  PRESETS,
  REFERENCE_SETTINGS,
  REVERB_SETTINGS,
  SHOT_TEXTURE_SETTINGS,
  STEM_SETTINGS,
  TRACK_SETTINGS,
  TRANSITION_SETTINGS,
  VOICES,
  WET_SETTINGS,
} from '@moyun/core';
import { TEXTURES } from '@moyun/core/craft';
import { paramTable } from './paramTable';

const NOTICE = 'Generated from the declarations by `npm run docs`.';

const page = (...blocks: string[]): string => `${blocks.join('\n\n')}\n`;

function ownParams(params: Gesture['params']): string {
  const isOwn = (key: string): boolean => {
    const common = COMMON_PARAMS[key as keyof typeof COMMON_PARAMS];
    return !common || JSON.stringify({ ...params[key], default: 0 }) !== JSON.stringify({ ...common, default: 0 });
  };
  return paramTable(Object.fromEntries(Object.entries(params).filter(([key]) => isOwn(key))));
}

function gestureSection({ name, description, params, duration, curve }: Gesture): string[] {
  const placed = (['x', 'y', 'size', 'pigment'] as const).map((key) => `\`${key}\` ${params[key].default}`).join(', ');
  const presets = PRESETS.filter((preset) => preset.kind === 'beat' && preset.beat.gesture === name);
  return [
    `## ${name}`,
    description,
    `![${name} on three seeds](pictures/gestures/${name}.jpg)`,
    `By default: \`duration\` ${duration}, \`curve\` ${JSON.stringify(curve)}, ${placed}.`,
    ownParams(params),
    `Presets: ${presets.map((preset) => preset.name).join(', ')}.`,
  ];
}

function gesturesPage(): string {
  return page(
    '# Gestures',
    `${NOTICE} Each picture shows a gesture with no parameters, on three seeds. Values go in a beat's \`params\`; see [the piece format](piece-format.md).`,
    [...GESTURES, GROUP].map(({ name }) => `[${name}](#${name})`).join(' · '),
    '## Every gesture',
    paramTable(COMMON_PARAMS),
    ...GESTURES.flatMap(gestureSection),
    `## ${GROUP.name}`,
    `${GROUP.description} See [Composing](composing.md).`,
    ownParams(GROUP.params),
  );
}

function settingsPage(): string {
  const settings = {
    "A beat's `exit`": EXIT_SETTINGS,
    "A shot's `transition`": TRANSITION_SETTINGS,
    "A shot's `texture`": SHOT_TEXTURE_SETTINGS,
    "A shot's `wet`": WET_SETTINGS,
    "The piece's `ending`": ENDING_SETTINGS,
    "The piece's `reference`": REFERENCE_SETTINGS,
    'A track': TRACK_SETTINGS,
    'The mix: master': MASTER_SETTINGS,
    'The mix: reverb': REVERB_SETTINGS,
    'The mix: each stem': STEM_SETTINGS,
  };
  return page(
    '# Camera, settings and voices',
    `${NOTICE} [The piece format](piece-format.md) and [Sound](sound.md) say where each goes.`,
    "## A shot's `camera.params`",
    paramTable(CAMERA_PARAMS),
    ...Object.entries(settings).flatMap(([title, specs]) => [`## ${title}`, paramTable(specs, { areSettings: true })]),
    ...TEXTURES.flatMap(({ name, description, params }) => [
      `## Texture: ${name}`,
      description,
      paramTable(params, { areSettings: true }),
    ]),
    ...Object.values(VOICES).flatMap(({ name, description, params }) => [
      `## Voice: ${name}`,
      description,
      paramTable(params),
    ]),
  );
}

/** The text of each generated file, by its path. */
export function generatedFiles(): Record<string, string> {
  return {
    'docs/gestures.md': gesturesPage(),
    'docs/settings.md': settingsPage(),
    'schema/piece.schema.json': `${JSON.stringify(pieceJsonSchema(), null, 1)}\n`,
  };
}
