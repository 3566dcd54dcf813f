/** A colour of the palette that has a name. It is transparent unless it says otherwise. */
export interface Pigment {
  /** What it shows as, at full strength. */
  readonly colour: string;
  /** It hides what lies beneath. */
  readonly opaque?: boolean;
  /** It is heavy: it settles in the paper's tooth, and lags behind in running water. */
  readonly granulating?: boolean;
}

/** By name. A transparent one may be written as its colour alone. */
export type Pigments = Readonly<Record<string, string | Pigment>>;

/** What a beat's `pigment` may say besides a name, so no pigment can be called so. */
export const RESERVED_PIGMENTS: readonly string[] = ['ink', 'accent', 'own', 'water', 'none'];

export function pigmentNamed({ pigments = {} }: { readonly pigments?: Pigments }, name: string): Pigment | undefined {
  const found = Object.hasOwn(pigments, name) && !RESERVED_PIGMENTS.includes(name) ? pigments[name] : undefined;
  return typeof found === 'string' ? { colour: found } : found;
}

export const TRADITIONAL_PIGMENTS = {
  Indigo: { colour: '#1d4466' },
  Ochre: { colour: '#a05a28', granulating: true },
  Gamboge: { colour: '#f2bf1b' },
  Rouge: { colour: '#a01f3e' },
  Vermilion: { colour: '#d8402a', granulating: true },
  Malachite: { colour: '#45a283', opaque: true, granulating: true },
  Azurite: { colour: '#2f69b0', opaque: true, granulating: true },
  'Shell white': { colour: '#faf6ec', opaque: true },
  Gold: { colour: '#c9a04e', opaque: true, granulating: true },
} as const satisfies Record<string, Pigment>;
