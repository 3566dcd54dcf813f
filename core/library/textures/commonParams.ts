import { type NumberSpec, param } from '../../basics/params/spec';

/** A texture's number from 0 to 1. Nothing about a texture is live: each change draws it again. */
export function share(label: string, value: number, help: string): NumberSpec {
  return param.amount({ label, help, default: value, stage: 'baked' });
}

export function tone(value: number): NumberSpec {
  return share('Tone', value, 'Where in the palette the texture lies, from dark to light.');
}
