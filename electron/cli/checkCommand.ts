import { formatPath, formatProblem, isSameProblem, type Problem } from '@moyun/core';
import type { FoldedRemark, Remark } from '@moyun/core/critique';
import { checkPiece, type Findings } from './checkPiece';
import { EXIT, say } from './exits';
import type { OutsideFlag } from './loadPiece';

interface CheckFlags extends OutsideFlag {
  readonly json: boolean;
  readonly strict: boolean;
}

interface Report extends Findings {
  readonly file: string;
  readonly ok: boolean;
}

function printJson({ file, ok, errors, warnings, lacks, remarks, dismissed, skippedShots }: Report): void {
  const problem = (found: Problem): object => {
    const stopsExport = lacks.some((lack) => isSameProblem(lack, found)) || undefined;
    return { path: formatPath(found.path), line: found.line, message: found.message, stopsExport };
  };
  const part = ({ id, time, figure, message }: Remark): object => ({ id, time, figure, message });
  const remark = ({ id, rule: { name, kind, unit }, time, figure, message, advice, parts }: FoldedRemark): object => {
    const folded = parts.length > 1 ? parts.map(part) : undefined;
    return { id, rule: name, kind, time, figure, unit, message, advice, parts: folded };
  };
  const problems = { errors: errors.map(problem), warnings: warnings.map(problem) };
  const critique = { remarks: remarks.map(remark), dismissed: dismissed.map(remark), skippedShots };
  console.log(JSON.stringify({ file, ok, ...problems, ...critique }, null, 2));
}

const counted = (count: number, noun: string): string => `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;

function printText({ file, errors, warnings, lacks, remarks, dismissed, skippedShots }: Report): void {
  for (const error of errors) say(`error: ${formatProblem(file, error)}`);
  for (const warning of warnings) {
    const stopsExport = lacks.some((lack) => isSameProblem(lack, warning));
    say(`warning: ${formatProblem(file, warning)}${stopsExport ? ' [stops an export]' : ''}`);
  }
  for (const { id, time, message, advice } of remarks) {
    say(`remark: ${file}: at ${time.toFixed(2)} s: ${message} ${advice} [${id}]`);
  }
  const counts = [
    counted(errors.length, 'error'),
    counted(warnings.length, 'warning'),
    counted(remarks.length, 'remark'),
  ];
  if (dismissed.length > 0) counts.push(`${dismissed.length} dismissed`);
  if (skippedShots > 0) counts.push(`${counted(skippedShots, 'shot')} not drawn`);
  say(`${file}: ${counts.join(', ')}`);
}

export async function checkCommand(
  file: string,
  { json, strict, allowOutside }: CheckFlags,
  signal: AbortSignal,
): Promise<number> {
  const findings = await checkPiece(file, { allowOutside }, signal);
  const { isValid, errors, warnings, remarks } = findings;
  const ok = errors.length === 0 && !(strict && warnings.length + remarks.length > 0);
  (json ? printJson : printText)({ ...findings, file, ok });
  if (!isValid) return EXIT.refused;
  return ok ? EXIT.done : EXIT.failed;
}
