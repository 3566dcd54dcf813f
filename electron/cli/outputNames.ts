import { type ExportFormat, FORMATS } from '@moyun/core/bridge';
import { FORMAT_NAMES, nameKey, type PlannedFile } from '@moyun/core/delivery';
import { statSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from './exits';
import type { RenderFlags } from './renderFlags';

const CHOICES = 'use .mp4, .webm, .mov, .gif, .wav, .html, or a folder such as frames/ for numbered PNGs';

export interface Target {
  readonly formats: readonly ExportFormat[];
  pathsOf(files: readonly Pick<PlannedFile, 'name' | 'format'>[]): string[];
}

type OutputFlags = Pick<RenderFlags, 'output' | 'format' | 'name' | 'set'>;

export function namesFolder(output: string): boolean {
  try {
    return output.endsWith('/') || output.endsWith(path.sep) || statSync(output).isDirectory();
  } catch {
    return false;
  }
}

function fileTarget(pieces: readonly string[], { output, format: chosen, name, set }: OutputFlags): Target {
  if (pieces.length > 1) throw new UsageError('several pieces need a folder and a format: -o films/ --format mp4');
  if ((name ?? set) !== undefined) throw new UsageError('--name and --set need a folder, such as -o delivery/');
  const extension = path.extname(output).slice(1).toLowerCase();
  const fits = (format: ExportFormat): boolean => FORMATS[format].extension === extension;
  const implied = FORMAT_NAMES.find(fits);
  if (!extension) throw new UsageError(`the output has no extension; ${CHOICES}`);
  if (!implied) throw new UsageError(`.${extension} is not a format that Moyun writes; ${CHOICES}`);
  if (implied === 'png') throw new UsageError(`for one picture use moyun still; otherwise ${CHOICES}`);
  if (chosen && !chosen.every(fits)) throw new UsageError(`--format ${chosen.join()} does not match ${output}`);
  return {
    formats: chosen ?? [implied],
    pathsOf(files) {
      if (files.length > 1) throw new UsageError(`${files.length} files need a folder, such as -o delivery/`);
      return [output];
    },
  };
}

function refuseNamesakes(pieces: readonly string[]): void {
  const owners = new Map<string, string>();
  for (const piece of pieces) {
    const { name } = path.parse(piece);
    const owner = owners.get(nameKey(name));
    if (owner)
      throw new UsageError(`${owner} and ${piece} would both be written to ${name}; --name "{title}" tells them apart`);
    owners.set(nameKey(name), piece);
  }
}

/** Works out the formats, and where files go, from `-o` and the flags that name them. */
export function targetOf(pieces: readonly string[], flags: OutputFlags): Target {
  const { output, format } = flags;
  const hasPattern = (flags.name ?? flags.set) !== undefined;
  if (!namesFolder(output) && (path.extname(output) || !(format || hasPattern))) return fileTarget(pieces, flags);
  if (!hasPattern) refuseNamesakes(pieces);
  return {
    formats: format ?? ['png'],
    pathsOf(files) {
      const isOneSequence = !hasPattern && pieces.length === 1 && files.length === 1 && files[0].format === 'png';
      return isOneSequence ? [output] : files.map(({ name }) => path.join(output, name));
    },
  };
}
