import type { z } from 'zod';
import type { Keyed } from '../basics/params/resolve';
import type { ParamSpecs } from '../basics/params/spec';
import type { Curve } from '../basics/time/curve';
import type { CommonSpecs } from './commonParams';
import type { CueSpecs } from './cueParams';
import type { FieldPath } from './problems';
import type { StemName } from './soundSettings';

export type GestureSpecs = CommonSpecs & ParamSpecs;

export type VoiceSpecs = CueSpecs & ParamSpecs;
/** An object of a file that has not been validated. */
export type RawFields = Record<string, unknown>;

export const GESTURE_GROUPS = { paper: 'On paper', water: 'In water', landscape: 'Landscape' } as const;

/** What the piece format knows of a gesture. The scene and the engine each ask more of it. */
export interface GestureDeclaration<Specs extends GestureSpecs = GestureSpecs> {
  readonly name: string;
  readonly label: string;
  readonly description: string;
  readonly group: keyof typeof GESTURE_GROUPS;
  readonly params: Specs;
  /** What a beat gets unless it says otherwise. */
  readonly duration: number;
  readonly curve: Curve;
  /** Lifts a beat, as a file has it, from `version` of the format to the next. */
  migrateBeat?(beat: RawFields, version: number, piece: RawFields): RawFields;
}

export interface VoiceDeclaration<Specs extends VoiceSpecs = VoiceSpecs> {
  readonly name: string;
  readonly label: string;
  readonly description: string;
  readonly stem: Exclude<StemName, 'imported'>;
  readonly params: Specs;
}

/** Something that a piece holds by name, for shots and beats to share. */
export interface ResourceKind<Resource = unknown> {
  /** Its field in the piece's `resources`. */
  readonly table: string;
  /** What one is called until it has a name of its own. */
  readonly label: string;
  /** How many a piece can hold. */
  readonly limit: number;
  readonly schema: z.ZodType<Resource>;
  /** The parameters that it adds to the beats that use it. */
  channels?(resource: Resource): ParamSpecs;
  /** What a beat keeps of those parameters once it has another resource, or none. `before` is given if that was edited. */
  refit?(beat: Keyed & { readonly duration: number }, resource?: Resource, before?: Resource): Keyed;
  /** The pictures that it names, each with its field. */
  pictures?(resource: Resource): { source: string; path: FieldPath; isShown: boolean }[];
  /** For one that a shot can be painted on: the side of its tile, against the shorter side of the frame. */
  paperSpan?(resource: Resource): number;
}

interface Declarations {
  readonly gestures: readonly GestureDeclaration[];
  readonly voices: readonly VoiceDeclaration[];
  readonly resourceKinds: readonly ResourceKind[];
}

let handed: Declarations | undefined;

/** The library calls this as it loads. The layers below it know it in no other way. */
export function declare(library: Declarations): void {
  handed = library;
}

export function declarations(): Declarations {
  if (!handed) throw new Error('The library of gestures has not been imported.');
  return handed;
}

// A piece that has been read names nothing but what is declared. Each layer says how much it asks of one.

export function declarationOf<Gesture extends GestureDeclaration>(beat: { readonly gesture: string }): Gesture {
  return declarations().gestures.find(({ name }) => name === beat.gesture) as Gesture;
}

export function voiceOf<Voice extends VoiceDeclaration>(cue: { readonly voice: string }): Voice {
  return declarations().voices.find(({ name }) => name === cue.voice) as Voice;
}

export function resourceKind<Kind extends ResourceKind>(table: string): Kind {
  return declarations().resourceKinds.find((kind) => kind.table === table) as Kind;
}
