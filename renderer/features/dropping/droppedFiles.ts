import { LIMITS, sourceUses } from '@moyun/core';
import { isOfKind, SOURCE_KINDS } from '@moyun/core/bridge';
import { currentPiece, useDocument } from '../../base/document/documentStore';
import { fileName } from '../../base/document/names';
import { host } from '../../base/host/host';
import { t } from '../../base/i18n/translate';
import { clearNotice, reportFailure, showNotice } from '../../base/notices/notices';
import { bytesOf } from '../../base/placing/bytesOf';
import { type DropPlace, dropPlaceAt } from '../../base/placing/dropPlace';
import { endHover, showHover } from '../../base/placing/hover';
import { importSource } from '../../base/sources/sources';
import { followRenames, openDocument } from '../files/files';
import { importPreset } from '../presets/userPresets';
import { importDropped, isDrawing } from '../puppets/importing/droppedDrawings';
import { restoreTexture } from '../textures/restoreTexture';
import { dropSource, SOURCE_DROPS } from './droppedSources';

const MAX_FILES = 50;

/** Pieces and presets may both end in .json, and only a piece has shots. */
async function isPiece(file: File): Promise<boolean> {
  if (!/\.json$/i.test(file.name)) return /\.moyun$/i.test(file.name);
  return /"shots"\s*:/.test(
    await file
      .slice(0, LIMITS.fileBytes)
      .text()
      .catch(() => ''),
  );
}

/** A copy has no folder to look in, so it takes its sources from the files that came with it. */
async function adoptCompanions(files: readonly File[]): Promise<void> {
  const kinds = new Map(sourceUses(currentPiece()).map(({ source, kind }) => [source, kind]));
  const renames: [string, string][] = [];
  for (const file of files) {
    const [named, another] = [...kinds].filter(([source]) => fileName(source).normalize() === file.name.normalize());
    if (!named || another) continue;
    const [source, kind] = named;
    const bytes = await bytesOf(file, SOURCE_KINDS[kind].limitBytes);
    renames.push([source, await importSource(kind, fileName(source), bytes)]);
  }
  followRenames(renames);
}

async function openPiece(file: File, companions: readonly File[]): Promise<void> {
  const isOpened = await openDocument(
    async () => host.openDropped(file.name, await bytesOf(file, LIMITS.fileBytes)),
    file.name,
  );
  if (!isOpened || useDocument.getState().file.fileName) return;
  await adoptCompanions(companions);
  const lines = [
    { text: t('Saving will ask where. To work on the file itself, with its pictures and sound, use Open.') },
  ];
  showNotice({ id: 'open', severity: 'done', title: t('{name} was opened as a copy', { name: file.name }), lines });
}

function takeFile(file: File, place: DropPlace): Promise<void> {
  if (/\.json$/i.test(file.name)) return importPreset(file);
  const id = `drop ${file.name}`;
  return reportFailure(id, 'The file could not be used', async () => {
    if (await restoreTexture(file)) return clearNotice(id);
    const kind = (Object.keys(SOURCE_DROPS) as (keyof typeof SOURCE_DROPS)[]).find((each) => isOfKind(file.name, each));
    if (!kind) {
      throw new Error(
        t('{name} is not a piece, a preset, a picture (SVG, PNG, JPEG, WebP), a sound or a font.', { name: file.name }),
      );
    }
    await dropSource(kind, file, place);
    clearNotice(id);
  });
}

/** A piece is opened alone, since files that come with it are likely its own. */
async function dropFiles(files: readonly File[], place: DropPlace): Promise<void> {
  const [drawings, others] = [files.filter(isDrawing), files.filter((file) => !isDrawing(file))];
  if (others.length > MAX_FILES) throw new Error(t('Drop at most {count} files at a time.', { count: MAX_FILES }));
  for (const file of others) if (await isPiece(file)) return openPiece(file, files);
  await importDropped(drawings, place);
  for (const file of others) await takeFile(file, place);
}

/** The whole window takes files. Beside the stage, the timeline and the storyboard, they go to their usual places. */
export function listenForDroppedFiles(): void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
  const isWelcome = (): boolean => !document.querySelector('dialog[open]');
  window.addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.dataTransfer!.dropEffect = isWelcome() ? 'copy' : 'none';
    if (isWelcome()) showHover(t('Drop to add or open'), event);
  });
  window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || endHover());
  window.addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    endHover();
    const [files, place] = [[...event.dataTransfer!.files], dropPlaceAt(event)?.place ?? {}];
    if (isWelcome()) void reportFailure('drop', 'Nothing was added', () => dropFiles(files, place));
  });
}
