import { EXPORT_FORMATS, type ExportFormat } from '@moyun/core/bridge';
import { statSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from './exits';

const LATER_FORMATS = ['webm', 'mov', 'gif', 'html'];
const CHOICES = 'use .mp4, .wav, or a folder such as frames/ for numbered PNGs';

export interface NamedOutput {
  readonly piece: string;
  readonly output: string;
}

function formatNamed(extension: string): ExportFormat {
  const name = extension.replace(/^\./, '').toLowerCase();
  if (Object.hasOwn(EXPORT_FORMATS, name)) return name as ExportFormat;
  if (LATER_FORMATS.includes(name)) throw new Refusal(`this release cannot write .${name}; ${CHOICES}`);
  throw new Refusal(
    `${name ? `.${name} is not a format that Moyun writes` : 'the output has no extension'}; ${CHOICES}`,
  );
}

export function namesFolder(output: string): boolean {
  try {
    return output.endsWith('/') || output.endsWith(path.sep) || statSync(output).isDirectory();
  } catch {
    return false;
  }
}

/** Works out the format, and where each piece goes, from `-o` and `--format`. */
export function nameOutputs(
  pieces: readonly string[],
  output: string,
  formatFlag?: string,
): { format: ExportFormat; outputs: NamedOutput[] } {
  const chosen = formatFlag === undefined ? undefined : formatNamed(formatFlag);
  if (!namesFolder(output) && (path.extname(output) || !chosen)) {
    if (pieces.length > 1) throw new Refusal('several pieces need a folder and a format: -o films/ --format mp4');
    const format = formatNamed(path.extname(output));
    if (format === 'png') throw new Refusal(`for one picture use moyun still; otherwise ${CHOICES}`);
    if (chosen && chosen !== format) throw new Refusal(`--format ${formatFlag} does not match ${output}`);
    return { format, outputs: [{ piece: pieces[0], output }] };
  }
  const format = chosen ?? 'png';
  if (format === 'png' && pieces.length === 1) return { format, outputs: [{ piece: pieces[0], output }] };

  const owners = new Map<string, string>();
  const outputs = pieces.map((piece) => {
    const name = path.parse(piece).name + (format === 'png' ? '' : `.${format}`);
    // Some disks do not tell cases apart.
    const owner = owners.get(name.toLowerCase());
    if (owner) throw new Refusal(`${owner} and ${piece} would both be written to ${name}`);
    owners.set(name.toLowerCase(), piece);
    return { piece, output: path.join(output, name) };
  });
  return { format, outputs };
}
