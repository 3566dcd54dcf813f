import { formatProblem, MAX_PRESET_BYTES, type Preset, readComments, readPreset, writeComments } from '@moyun/core';
import type { FileRequest, PresetServices, UserPreset } from '@moyun/core/bridge';
import { nameKey } from '@moyun/core/delivery';
import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { failAs, ignoreMissing } from '../../services/files/fileErrors';
import { formatProblems } from '../../services/files/parsePiece';
import { writeAtomically } from '../../services/files/PendingFile';
import { readLimited } from '../../services/files/readLimited';
import { writeUnderFreeName } from '../../services/files/writeUnderFreeName';
import { t } from '../../services/system/language';
import { fileNameFrom, saveCopy } from './chooseOutput';
import type { Dialogs } from './StudioShell';

const presetFiles = (): FileRequest['filter'] => ({ name: t('Moyun presets'), extensions: ['json'] });

interface PresetFile {
  readonly preset: Preset;
  readonly text: string;
  readonly warnings: string[];
}

function parsePreset(name: string, file: string | Uint8Array): PresetFile {
  const reading = readPreset(file);
  if (!reading.ok) throw new Error(formatProblems(name, reading.errors));
  const text = typeof file === 'string' ? file : new TextDecoder().decode(file);
  return { preset: reading.value, text, warnings: reading.warnings.map((problem) => formatProblem(name, problem)) };
}

async function readPresetFile(file: string): Promise<PresetFile> {
  const name = path.basename(file);
  return parsePreset(name, await readLimited(file, MAX_PRESET_BYTES).catch(failAs(name)));
}

/** The user's library: one JSON file a preset, in `folder`. */
export function presetServices(dialogs: Dialogs, folder: string, dialogFolder: () => string): PresetServices {
  const failToWrite = (error: unknown): never => failAs(t('Cannot write to {folder}', { folder }))(error);

  async function ids(): Promise<string[]> {
    const names = await readdir(folder)
      .catch(ignoreMissing)
      .catch(failAs(t('Cannot open {file}', { file: folder })));
    return names?.filter((name) => /^[^.].*\.json$/i.test(name)) ?? [];
  }

  async function fileOf(id: string): Promise<string | undefined> {
    return (await ids()).includes(id) ? path.join(folder, id) : undefined;
  }

  /** A file is named after its preset, and the older one goes only once the new one is whole. */
  async function write({ preset, text }: PresetFile, older?: string): Promise<void> {
    const [wanted, bytes] = [path.join(folder, fileNameFrom(preset.name, 'json')), Buffer.from(text)];
    if (older && nameKey(older) === nameKey(wanted)) return writeAtomically(older, bytes);
    const written = await writeUnderFreeName(wanted, bytes);
    if (older && nameKey(older) !== nameKey(written)) await rm(older);
  }

  async function choose(): Promise<PresetFile | null> {
    const file = await dialogs.chooseFile({
      mode: 'open',
      title: t('Import a preset'),
      folder: dialogFolder(),
      filter: presetFiles(),
    });
    return file === null ? null : readPresetFile(file);
  }

  return {
    async listPresets() {
      const [presets, broken]: [UserPreset[], string[]] = [[], []];
      for (const id of await ids()) {
        await readPresetFile(path.join(folder, id)).then(
          ({ preset }) => presets.push({ id, preset }),
          ({ message }: Error) => broken.push(message),
        );
      }
      return { folder, presets, broken };
    },

    async savePreset(text, replaces) {
      const older = replaces === null ? undefined : await fileOf(replaces);
      const [file, before] = [parsePreset('', text), older && (await readPresetFile(older).catch(() => undefined))];
      const comments = before && readComments(before.text, before.preset);
      await write(comments ? { ...file, text: writeComments(file.preset, comments) } : file, older).catch(failToWrite);
    },

    async deletePreset(id) {
      const file = await fileOf(id);
      if (!file) throw new Error(t('That preset is no longer in the library.'));
      const { text } = await readPresetFile(file);
      await rm(file).catch(failToWrite);
      return text;
    },

    async importPreset(dropped) {
      const read = dropped ? parsePreset(dropped.name, dropped.bytes) : await choose();
      if (!read) return null;
      await write(read).catch(failToWrite);
      return { name: read.preset.name, warnings: read.warnings };
    },

    async exportPreset(text) {
      const suggestedName = fileNameFrom(parsePreset('', text).preset.name, 'json');
      const request = { title: t('Export the preset'), folder: dialogFolder(), suggestedName, filter: presetFiles() };
      return saveCopy(dialogs, request, Buffer.from(text));
    },
  };
}
