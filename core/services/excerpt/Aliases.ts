/** Gives things plain names, such as `file-1`, in the order that they are asked for. */
export class Aliases<Thing = string> {
  private readonly names = new Map<Thing, string>();

  constructor(private readonly stem: string) {}

  get entries(): [Thing, string][] {
    return [...this.names];
  }

  of(thing: Thing): string {
    if (!this.names.has(thing)) this.names.set(thing, `${this.stem}-${this.names.size + 1}`);
    return this.names.get(thing)!;
  }
}

/** Names every field, so that one which is added to the type must be given a place, or left out, here too. */
export type EveryField<Type> = Type & Record<keyof Type, unknown>;
