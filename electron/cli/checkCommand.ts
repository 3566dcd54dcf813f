import { formatPath, formatProblem, isSameProblem, type Problem } from '@moyun/core';
import type { Remark } from '@moyun/core/critique';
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
  const remark = ({ id, rule: { name, unit, advice }, time, figure, message }: Remark): object => {
    return { id, rule: name, time, figure, unit, message, advice };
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
  for (const { id, time, message, rule } of remarks) {
    say(`remark: ${file}: at ${time.toFixed(2)} s: ${message} ${rule.advice} [${id}]`);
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
