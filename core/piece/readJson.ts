import {
  findNodeAtLocation,
  getNodePath,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { LIMITS } from './limits';
import { type Problem, type Reading, refusal } from './problems';

const MAX_PROBLEMS = 50;
const MAX_DEPTH = 64;
const TOO_DEEP = `lists or objects are nested more than ${MAX_DEPTH} deep`;

export const FILE_TOO_LARGE = `the file is over the limit of ${LIMITS.fileBytes / 1e6} MB`;

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n|\r|\n/).length;
}

function syntaxProblem(text: string, { error, offset }: ParseError): Problem {
  const cause = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const near = offset < text.length ? `near ${JSON.stringify(text.slice(offset, offset + 20))}` : 'at the end';
  const hint = /^[“”‘’']/.test(text.slice(offset, offset + 1)) ? '; use straight double quotes' : '';
  return { path: [], line: lineAt(text, offset), message: `not valid JSON: ${cause} ${near}${hint}` };
}

/** Finds what parses but has no one meaning, or could not be written back. */
function structureProblem(node: Node, depth = 0): Problem | undefined {
  if (depth > MAX_DEPTH) return { path: [], message: TOO_DEEP };
  const names = new Set<unknown>();
  for (const child of node.children ?? []) {
    const [name, value] = child.type === 'property' ? child.children! : [undefined, child];
    if (name && names.has(name.value)) return { path: getNodePath(value), message: 'is given twice; keep one' };
    if (name) names.add(name.value);
    const problem = structureProblem(value, depth + 1);
    if (problem) return problem;
  }
  return undefined;
}

/** Reads JSON as people type it, with comments and trailing commas, and gives each problem its line. */
export function readJson<Value>(
  file: string | Uint8Array,
  interpret: (document: unknown) => Reading<Value>,
): Reading<Value> {
  if (file.length > LIMITS.fileBytes) return refusal(FILE_TOO_LARGE);
  const syntaxErrors: ParseError[] = [];
  let text: string;
  let tree: Node | undefined;
  try {
    text = typeof file === 'string' ? file : new TextDecoder('utf-8', { fatal: true }).decode(file);
    text = text.replace(/^\uFEFF/, '');
    tree = parseTree(text, syntaxErrors, { allowTrailingComma: true });
  } catch (error) {
    return refusal(error instanceof RangeError ? TOO_DEEP : 'the file is not UTF-8 text; save it as UTF-8');
  }
  if (!text.trim()) return refusal('the file is empty');
  if (!tree || syntaxErrors.length) return { ok: false, errors: [syntaxProblem(text, syntaxErrors[0])] };

  const locate = (problems: readonly Problem[]): Problem[] => {
    const located = problems.slice(0, MAX_PROBLEMS).map((problem): Problem => {
      const path = problem.path as (string | number)[];
      const node = path.length && (findNodeAtLocation(tree, [...path]) ?? findNodeAtLocation(tree, path.slice(0, -1)));
      return node ? { ...problem, line: lineAt(text, node.offset) } : problem;
    });
    const more = problems.length - located.length;
    return more ? [...located, { path: [], message: `and ${more} more` }] : located;
  };
  const flaw = structureProblem(tree);
  if (flaw) return { ok: false, errors: locate([flaw]) };
  const reading = interpret(getNodeValue(tree));
  return reading.ok
    ? { ...reading, warnings: locate(reading.warnings) }
    : { ok: false, errors: locate(reading.errors) };
}
