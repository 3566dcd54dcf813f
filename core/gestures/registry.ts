import type { Gesture } from './gesture';

const FORMAT_NAMES = 'stroke seal blot wash reveal drop bloom ridges mist bird texture puppet'.split(' ');

export const GESTURES: readonly Gesture[] = Object.values(
  import.meta.glob<Record<string, Gesture>>('./*/index.ts', { eager: true }),
)
  .flatMap((module) => Object.values(module))
  .sort((a, b) => FORMAT_NAMES.indexOf(a.name) - FORMAT_NAMES.indexOf(b.name));

export function findGesture(name: string): Gesture | undefined {
  return GESTURES.find((gesture) => gesture.name === name);
}

/** Names that the format knows and this release cannot draw. */
export const RESERVED_GESTURES: readonly string[] = FORMAT_NAMES.filter((name) => !findGesture(name));
