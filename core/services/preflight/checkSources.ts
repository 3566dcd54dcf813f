import { imageDimensionsFromData } from 'image-dimensions';
import { inEnglish, type Translate } from '../../basics/i18n/english';
import { resolveParams } from '../../basics/params/resolve';
import type { Sources } from '../../basics/Sources';
import { gestureOf } from '../../library/gestures/registry';
import { decodePixels, decodeShape } from '../../materials/sources/decodeShape';
import { readSvg } from '../../materials/sources/svg/readSvg';
import { svgLines } from '../../materials/sources/svg/svgLines';
import { cssFamily, isFontInstalled, withFontFile } from '../../materials/type/fonts';
import { lettersWithNoFont, noFontHas } from '../../materials/type/lettersWithNoFont';
import { fieldOf } from '../../piece/paramHolders';
import type { FieldPath, Problem } from '../../piece/problems';
import type { Beat, Piece } from '../../piece/schema';
import { type SourceUse, sourceUses } from '../../piece/sourceUses';
import { svgFontLacks, svgLinkLacks } from './svgLacks';

export interface SourceProblem extends Problem {
  /** After an error the file cannot be used at all; after a warning something else stands in, or a part is left out. */
  readonly severity: 'error' | 'warning';
  /** The file at fault, which the user may relink. Absent when the installed fonts are. */
  readonly use?: SourceUse;
  /** For lettering: the layouts in which it is at fault. Null is the piece's own frame. */
  readonly layouts?: readonly (string | null)[];
}

type Finding = Pick<SourceProblem, 'severity' | 'message'>;

const TRIAL_PIXELS = 512;

const tried = new WeakMap<Sources, Map<string, Promise<Finding[]>>>();

/** A puppet's part is drawn as it is, so one that would take no ink, such as a white ground, is no fault. */
async function decode(sources: Sources, { source, kind, path }: SourceUse): Promise<unknown> {
  if (kind === 'font') return withFontFile(sources, source, () => undefined);
  if (kind === 'svg') return svgLines(sources, source);
  return path[0] === 'resources'
    ? decodePixels(source, await sources.bytes(source), TRIAL_PIXELS)
    : decodeShape(sources, source, TRIAL_PIXELS);
}

async function tryFile(sources: Sources, use: SourceUse, t: Translate): Promise<Finding[]> {
  const { source, kind } = use;
  const failure = await decode(sources, use).then(
    () => [],
    ({ message }: Error): Finding[] => [{ severity: 'error', message }],
  );
  // What is no drawing, or a damaged one, has nothing more to tell.
  const root = await sources
    .bytes(source)
    .then((bytes) => (kind === 'font' || imageDimensionsFromData(bytes) ? undefined : readSvg(source, bytes)))
    .catch(() => undefined);
  const lacks = root ? [...svgLinkLacks(source, root, kind === 'picture', t), ...svgFontLacks(source, root, t)] : [];
  return [...failure, ...lacks.map((message): Finding => ({ severity: 'warning', message }))];
}

/** A gesture sets its `text` in the installed `font`, or in its `fontFile`, unless it has a picture as its `source`. */
async function tryLettering(beat: Beat, layout: string | null, sources: Sources, t: Translate) {
  const values = resolveParams(gestureOf(beat).params, beat, 0, layout ?? undefined);
  const [text, font, fontFile] = [values.text, values.font, values.fontFile].map((value) => String(value ?? ''));
  const found: { name: string; message: string }[] = [];
  if (values.source || !text.trim()) return found;
  if (!fontFile && font.trim() && !isFontInstalled(font)) {
    found.push({
      name: 'font',
      message: t('the font "{font}" is not installed', { font: font.trim() }),
    });
  }
  const lacking = (family: string): string[] => lettersWithNoFont(text, `${family}, serif`);
  // A font file that cannot be used has its own error.
  const letters = fontFile ? await withFontFile(sources, fontFile, lacking).catch(() => []) : lacking(cssFamily(font));
  return letters.length ? [...found, { name: 'text', message: noFontHas(letters, t) }] : found;
}

async function checkLettering(piece: Piece, beat: Beat, at: FieldPath, sources: Sources, t: Translate) {
  const problems = new Map<string, SourceProblem>();
  for (const layout of [null, ...Object.keys(piece.layouts ?? {})]) {
    for (const { name, message } of await tryLettering(beat, layout, sources, t)) {
      const path = [...at, ...fieldOf(beat, name, layout ?? undefined)];
      const key = `${String(path)} ${message}`;
      const layouts = [...(problems.get(key)?.layouts ?? []), layout];
      problems.set(key, { severity: 'warning', path, layouts, message: `${message} (beat "${beat.id}")` });
    }
  }
  return [...problems.values()];
}

/** Decodes every picture and font that the beats of a piece use, in the page. The score reports on its own tracks. */
export async function checkSources(piece: Piece, sources: Sources, t = inEnglish): Promise<SourceProblem[]> {
  const problems: SourceProblem[] = [];
  const trials = tried.get(sources) ?? new Map<string, Promise<Finding[]>>();
  tried.set(sources, trials);
  for (const use of sourceUses(piece).filter(({ kind, ownerId }) => kind !== 'sound' && ownerId !== undefined)) {
    const key = `${use.kind} ${String(use.path[0])} ${use.source}`;
    if (!trials.has(key)) trials.set(key, tryFile(sources, use, t));
    for (const { severity, message } of await trials.get(key)!) {
      problems.push({ severity, use, path: use.path, message: `${message} (beat "${use.ownerId}")` });
    }
  }
  for (const [index, { beats }] of piece.shots.entries()) {
    for (const [at, beat] of beats.entries()) {
      if (gestureOf(beat).params.font?.kind !== 'text') continue;
      problems.push(...(await checkLettering(piece, beat, ['shots', index, 'beats', at], sources, t)));
    }
  }
  return problems;
}
