import { SourceError, type Sources } from '../../basics/Sources';

const ON_EVERY_MACHINE = ['serif', 'sans-serif', 'monospace'];
const GENERIC_FAMILIES = [...ON_EVERY_MACHINE, 'cursive', 'fantasy', 'system-ui'];
const PROBE_TEXT = 'mmmWQ@ilj10 永あ한';

let facesMade = 0;

/** A name as CSS takes it, whatever it holds. */
export function cssFamily(name: string): string {
  const bare = name.trim().replace(/^(["'])(.*)\1$/, '$2');
  // On Linux, Chromium takes this for Arial, and without Arial goes on to the next family. `sans` is the system's own.
  if (bare.toLowerCase() === 'sans-serif') return 'sans-serif, sans';
  return GENERIC_FAMILIES.includes(bare.toLowerCase()) ? bare : `"${CSS.escape(bare)}"`;
}

/** A page may not list fonts, but one that is missing measures the same as whatever stands in for it. */
export function isFontInstalled(name: string): boolean {
  if (ON_EVERY_MACHINE.includes(name.trim().toLowerCase())) return true;
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  const widthIn = (families: string): number => {
    context.font = `100px ${families}`;
    return context.measureText(PROBE_TEXT).width;
  };
  return ['serif', 'monospace'].some((standIn) => widthIn(`${cssFamily(name)}, ${standIn}`) !== widthIn(standIn));
}

/** Lends a font file to the page as a CSS family, for as long as `use` runs. */
export async function withFontFile<Result>(
  sources: Sources,
  source: string,
  use: (family: string) => Result,
): Promise<Result> {
  const bytes = await sources.bytes(source);
  // Claiming every weight stops the browser from faking a bold, and lets a variable font vary.
  const face = new FontFace(`moyun-file-${++facesMade}`, bytes as BufferSource, { weight: '1 1000' });
  await face.load().catch(() => {
    throw new SourceError(source, 'is not a TrueType, OpenType or WOFF font, or is damaged');
  });
  document.fonts.add(face);
  try {
    return use(face.family);
  } finally {
    document.fonts.delete(face);
  }
}
