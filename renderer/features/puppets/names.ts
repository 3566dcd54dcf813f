export const nameOf = ({ id, name }: { readonly id: string; readonly name: string }): string => name || id;

/** "Bone 3" for a third bone, or the next number that is free. `pattern` gives the translated name for a number. */
export function numberedName(
  others: readonly { readonly name: string }[],
  pattern: (number: number) => string,
): string {
  let number = others.length + 1;
  while (others.some(({ name }) => name === pattern(number))) number++;
  return pattern(number);
}
