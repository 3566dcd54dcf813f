import { z } from 'zod';
import {
  idField,
  lockedField,
  nameField,
  numberField,
  openObject,
  seedField,
  seedIdField,
} from '../basics/params/fields';
import { keyedShape, settingsSchema } from '../basics/params/schema';
import type { ParamSpecs, Values } from '../basics/params/spec';
import { CUE_PARAMS } from './cueParams';
import { declarations, type VoiceDeclaration } from './declarations';
import { LIMITS } from './limits';
import {
  MARKER_KINDS,
  type MarkerKind,
  MIX_SETTINGS,
  SOUND_LIMITS,
  TEMPO_GRID_SETTINGS,
  TRACK_SETTINGS,
} from './soundSettings';

const pieceTime = numberField(0, LIMITS.seconds, 'seconds');
const signedTime = numberField(-LIMITS.seconds, LIMITS.seconds, 'seconds');

type SettingsShape<Specs extends ParamSpecs> = { [Name in keyof Specs]: z.ZodType<Values<Specs>[Name]> };

function settingsShape<Specs extends ParamSpecs>(specs: Specs): SettingsShape<Specs> {
  return (settingsSchema(specs) as unknown as { shape: SettingsShape<Specs> }).shape;
}

export const trackSchema = openObject({
  id: idField,
  source: z.string().min(1).describe('A WAV, MP3, FLAC, Ogg or M4A file, relative to the piece.'),
  name: nameField.optional(),
  locked: lockedField,
  ...settingsShape(TRACK_SETTINGS),
});

function cueOf(voice: VoiceDeclaration) {
  const { params, keys } = keyedShape(voice.params);
  return openObject({
    id: idField,
    voice: z.literal(voice.name),
    name: nameField.optional(),
    start: signedTime.default(0).describe('Seconds from the start of the piece.'),
    seed: seedField.optional(),
    seedId: seedIdField,
    muted: z.boolean().default(false),
    locked: lockedField,
    params,
    keys,
  });
}

export const cueSchema = z.lazy(() => {
  const [first, ...others] = declarations().voices.map(cueOf);
  return z.discriminatedUnion('voice', [first, ...others]);
});

/** Only the gesture knows the voice of each of its cues, so a change may name any voice's parameters. */
function anyVoiceParams(): ParamSpecs {
  const specs = declarations().voices.flatMap((voice) => Object.entries(voice.params));
  const liveLast = specs.toSorted(([, a], [, b]) => Number(a.stage === 'live') - Number(b.stage === 'live'));
  return { ...Object.fromEntries(liveLast), ...CUE_PARAMS };
}

export const cueChangeSchema = z.lazy(() => {
  const anyVoice = keyedShape(anyVoiceParams());
  return openObject({
    offset: signedTime.default(0).describe('Seconds later than the gesture puts it.'),
    muted: z.boolean().default(false),
    detached: z.boolean().default(false).describe('The beat no longer brings this cue.'),
    params: anyVoice.params,
    keys: anyVoice.keys,
  });
});

export const markerSchema = openObject({
  id: idField,
  time: pieceTime,
  name: nameField.optional(),
  kind: z.enum(Object.keys(MARKER_KINDS) as MarkerKind[]).default('tapped'),
  track: z.string().optional().describe('For an onset: the id of the track that it was found in.'),
});

const mixSchema = openObject({
  melody: settingsSchema(MIX_SETTINGS.melody).prefault({}),
  textures: settingsSchema(MIX_SETTINGS.textures).prefault({}),
  imported: settingsSchema(MIX_SETTINGS.imported).prefault({}),
  reverb: settingsSchema(MIX_SETTINGS.reverb).prefault({}),
  master: settingsSchema(MIX_SETTINGS.master).prefault({}),
});

/** The fields that sound adds to a beat. */
export const beatSoundShape = {
  cues: z.record(z.string(), cueChangeSchema).optional().describe("Changes to the gesture's own cues, by cue name."),
};

/** The fields that sound adds to a piece. */
export const pieceSoundShape = {
  cues: z.array(cueSchema).max(SOUND_LIMITS.cues).default([]).describe('Sounds that belong to no beat.'),
  tracks: z.array(trackSchema).max(SOUND_LIMITS.tracks).default([]),
  markers: z.array(markerSchema).max(SOUND_LIMITS.markers).default([]).describe('Times that beats snap to.'),
  tempoGrid: settingsSchema(TEMPO_GRID_SETTINGS).optional().describe('How the grid markers were last laid.'),
  mix: mixSchema.prefault({}),
};

export type Track = Readonly<z.output<typeof trackSchema>>;
export type FreeCue = Readonly<z.output<typeof cueSchema>>;
export type CueChange = Readonly<z.output<typeof cueChangeSchema>>;
export type Marker = Readonly<z.output<typeof markerSchema>>;
export type MixSettings = Readonly<z.output<typeof mixSchema>>;
