import type { z } from 'zod';
import { formatProblem } from './problems';
import { validate } from './validate';

/** A copy with only what the schema declares, at any depth. Reading keeps other keys, but they must not be sent on. */
export function withoutUnknownKeys<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const reading = validate(schema, value);
  if (!reading.ok) throw new Error(formatProblem('piece', reading.errors[0]));
  for (const { path } of reading.warnings) {
    const holder = path.slice(0, -1).reduce((outer, key) => Reflect.get(outer, key), reading.value as object);
    Reflect.deleteProperty(holder, path.at(-1)!);
  }
  return reading.value;
}
