import { formatProblem, type Reading, readPreset, refusal, validate } from '@moyun/core';
import {
  findTexture,
  readTexturePicture,
  textureSchema,
  type TextureSettings,
  type TextureSize,
} from '@moyun/core/craft';
import { causeOf } from '../services/files/fileErrors';
import { formatProblems } from '../services/files/parsePiece';
import { readLimited } from '../services/files/readLimited';
import { say, UsageError } from './exits';

/** A picture of the largest size that does not compress at all is smaller than this. */
const MAX_FILE_BYTES = 300_000_000;
const PICTURE = /\.(png|svg)$/i;

export interface SettingFlags {
  readonly preset?: string;
  readonly seed?: number;
  readonly palette?: string;
  /** Each is `name=value`. */
  readonly set?: readonly string[];
}

/** A picture remembers its size too. */
type Stored = { readonly texture: TextureSettings } & Partial<TextureSize>;

function readStored(file: string, bytes: Uint8Array): Reading<Stored> {
  if (PICTURE.test(file)) return readTexturePicture(bytes);
  const reading = readPreset(bytes);
  if (!reading.ok) return reading;
  const { kind } = reading.value;
  const texture = (kind === 'texture' || kind === 'beat') && reading.value.texture;
  return texture ? { ...reading, value: { texture } } : refusal(`this is a ${kind} preset, and holds no texture`);
}

async function loadStored(file: string): Promise<Stored> {
  const reading = await readLimited(file, MAX_FILE_BYTES).then(
    (bytes) => readStored(file, bytes),
    (error) => refusal(causeOf(error)),
  );
  if (!reading.ok) throw new UsageError(formatProblems(file, reading.errors));
  for (const warning of reading.warnings) say(`warning: ${formatProblem(file, warning)}`);
  return reading.value;
}

function parseSetting(kind: string, text: string): [string, string | number] {
  const names = Object.keys(findTexture(kind)!.params);
  const [, name, value] = /^([^=]*)=(.+)$/.exec(text) ?? [];
  if (!names.includes(name))
    throw new UsageError(`--set ${text}: expected NAME=VALUE, where ${kind} has ${names.join(', ')}`);
  return [name, /^-?[\d.]+$/.test(value) ? Number(value) : value];
}

/** The craft's defaults or the preset's settings, with the flags over them. */
export async function textureFromFlags(craft: string | undefined, flags: SettingFlags): Promise<Stored> {
  const stored = flags.preset === undefined ? undefined : await loadStored(flags.preset);
  const kind = stored?.texture.kind ?? craft;
  if (!kind) throw new UsageError('name a craft (weave, crackle or wood), or give --preset');
  if (craft && craft !== kind) throw new UsageError(`${flags.preset} holds a ${kind} texture, not a ${craft}`);
  const { seed = stored?.texture.seed, palette, set = [] } = flags;
  const reading = validate(textureSchema, {
    kind,
    seed,
    palette: palette?.startsWith('#') ? palette.split(/\s*,\s*/) : (palette ?? stored?.texture.palette),
    params: { ...stored?.texture.params, ...Object.fromEntries(set.map((text) => parseSetting(kind, text))) },
  });
  if (reading.ok) return { ...stored, texture: reading.value };
  const flagOf = ([field, name]: readonly PropertyKey[]): string =>
    field === 'params' ? `--set ${String(name)}` : `--${String(field)}`;
  throw new UsageError(reading.errors.map(({ path, message }) => `${flagOf(path)}: ${message}`).join('\n'));
}
