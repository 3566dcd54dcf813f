import { MAX_PRESET_BYTES, type Preset, writePreset } from '@moyun/core';
import type { PresetLibrary, UserPreset } from '@moyun/core/bridge';
import { create } from 'zustand';
import { host } from '../../base/host/host';
import { LANGUAGE, t } from '../../base/i18n/translate';
import { clearNotice, reportFailure, showNotice } from '../../base/notices/notices';
import { bytesOf } from '../../base/placing/bytesOf';
import { showLibraryPage } from '../../base/tiles/libraryPage';

/** The user's library, by name. */
export const useUserPresets = create<PresetLibrary>(() => ({ folder: '', presets: [], broken: [] }));

const { compare } = new Intl.Collator(LANGUAGE, { numeric: true });

async function list(): Promise<void> {
  const { presets, ...library } = await host
    .listPresets()
    .catch(({ message }: Error) => ({ presets: [], broken: [message] }));
  // A preset that has not changed stays the same object, so that its picture is not painted again.
  const known = new Map(useUserPresets.getState().presets.map((stored) => [JSON.stringify(stored), stored]));
  const kept = presets.map((stored) => known.get(JSON.stringify(stored)) ?? stored);
  useUserPresets.setState({ ...library, presets: kept.sort((a, b) => compare(a.preset.name, b.preset.name)) });
}

/** The user may change the folder from outside, so it is read again whenever they come back to the window. */
export function keepPresetsListed(): void {
  window.addEventListener('focus', () => void list());
  void list();
}

async function saveText(text: string, replaces: string | null): Promise<void> {
  await host.savePreset(text, replaces);
  await list();
  showLibraryPage('Presets');
}

export function savePreset(preset: Preset, replaces: string | null = null): Promise<void> {
  return saveText(writePreset(preset), replaces);
}

let deletions = 0;

export async function deletePreset({ id, preset }: UserPreset): Promise<void> {
  const text = await host.deletePreset(id);
  await list();
  // Each has a notice of its own, which is the only way back.
  const notice = `deleted preset ${++deletions}`;
  const restore = (): Promise<void> =>
    reportFailure('preset', 'The preset was not saved', () => saveText(text, null).then(() => clearNotice(notice)));
  const lines = [{ text: preset.name, action: { label: t('Put Back'), run: restore } }];
  showNotice({ id: notice, severity: 'done', title: t('Preset deleted'), lines });
}

/** Says whether it was written. */
export async function exportPreset(preset: Preset): Promise<boolean> {
  const file = await host.exportPreset(writePreset(preset));
  if (file)
    showNotice({ id: 'preset', severity: 'done', title: t('Preset exported'), lines: [{ text: file }], passing: true });
  return file !== null;
}

/** With no file, asks for one. */
export function importPreset(file?: File): Promise<void> {
  // Each of several dropped files has a notice of its own, should it fail.
  return reportFailure(`preset ${file?.name}`, 'The preset could not be imported', async () => {
    const imported = await host.importPreset(
      file ? { name: file.name, bytes: await bytesOf(file, MAX_PRESET_BYTES) } : null,
    );
    if (!imported) return;
    await list();
    showLibraryPage('Presets');
    clearNotice(`preset ${file?.name}`);
    const { name, warnings } = imported;
    const lines = [name, ...warnings].map((text) => ({ text }));
    showNotice({
      id: 'preset',
      severity: warnings.length ? 'warning' : 'done',
      title: t('Preset imported'),
      lines,
      passing: !warnings.length,
    });
  });
}
