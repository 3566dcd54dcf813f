import type { Need } from './spec';

/** Anything but 0, no text, no file or no points. */
function isGiven(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(typeof value === 'string' ? value.trim() : value);
}

/** Declares what a parameter needs of the one called `name`. */
export const need = {
  given: (name: string, help: string): Need => ({ help, isMet: (values) => isGiven(values[name]) }),
  empty: (name: string, help: string): Need => ({ help, isMet: (values) => !isGiven(values[name]) }),
  chosen: (name: string, options: readonly string[], help: string): Need => ({
    help,
    isMet: (values) => options.includes(values[name] as string),
  }),
};
