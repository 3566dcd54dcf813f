import { produce } from 'immer';
import type { z } from 'zod';
import { clamp } from '../../basics/math/scalar';

const STEPS_PER_UNIT = 1e6;

/** Within a range, and without the long tail of digits that dragging leaves. */
export function tidy(value: number, min: number, max: number): number {
  return clamp(Math.round(value * STEPS_PER_UNIT) / STEPS_PER_UNIT, min, max);
}

export function sameValue(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Sets the fields that differ and drops those given as undefined. With no difference, gives `item` itself. */
export function merged<Item extends object>(item: Item, changes: Partial<Item>): Item {
  return produce(item, (draft) => {
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) Reflect.deleteProperty(draft, name);
      else if (!sameValue(Reflect.get(item, name), value)) Reflect.set(draft, name, value);
    }
  });
}

/** Compiled validators need `eval`, which the studio's content policy forbids. */
export function parsed<Value>(schema: z.ZodType<Value>, value: unknown): Value | undefined {
  return schema.safeParse(value, { jitless: true }).data;
}

/** Like `merged`, but gives `item` itself unless the result is valid. */
export function mergedIfValid<Item extends object>(schema: z.ZodType, item: Item, changes: Partial<Item>): Item {
  const result = merged(item, changes);
  return result === item || parsed(schema, result) ? result : item;
}
