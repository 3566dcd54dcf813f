export type FieldPath = readonly PropertyKey[];

export interface Problem {
  /** Empty when it concerns the whole file. */
  readonly path: FieldPath;
  readonly message: string;
  readonly line?: number;
  /** For a key that is misspelt or misplaced: the field that was probably meant. */
  readonly meant?: FieldPath;
  /** For a name that is misspelt: the one that was probably meant. */
  readonly meantValue?: string;
}

/** `shots[0].beats[1].params.x` */
export function formatPath(path: FieldPath): string {
  return path
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
    .join('')
    .replace(/^\./, '');
}

/** One line that names the file, the place and the cause. */
export function formatProblem(fileName: string, { path, message, line }: Problem): string {
  return [line ? `${fileName}:${line}` : fileName, formatPath(path), message].filter(Boolean).join(': ');
}

/** What reading a file gave: a value with any warnings, or the errors that stopped it. */
export type Reading<Value> =
  | { readonly ok: true; readonly value: Value; readonly warnings: readonly Problem[] }
  | { readonly ok: false; readonly errors: readonly Problem[] };

export function refusal(message: string, path: FieldPath = []): Reading<never> {
  return { ok: false, errors: [{ path, message }] };
}

export function isSameProblem(a: Problem, b: Problem): boolean {
  return a.message === b.message && String(a.path) === String(b.path);
}
