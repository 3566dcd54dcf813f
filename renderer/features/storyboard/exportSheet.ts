import type { Piece } from '@moyun/core';
import type { SheetFormat } from '@moyun/core/bridge';
import { STORYBOARD } from '@moyun/core/preflight';
import { create } from 'zustand';
import { bakeryOf } from '../../base/baking/createBakery';
import { useDocument } from '../../base/document/documentStore';
import { host } from '../../base/host/host';
import { t } from '../../base/i18n/translate';
import { clearNotice, reportFailure, showNotice } from '../../base/notices/notices';
import { makeSheet } from '../../base/sheet/makeSheet';
import { useSources } from '../../base/sources/sources';
import { showWorkspace } from '../../base/workspace/workspace';
import { pieceToDraw } from '../lacks/lacks';

/** The sheet that is being drawn, if one is. */
export const useSheetJob = create<{ job?: { readonly progress: number; cancel(): void } }>(() => ({}));

/** Gives nothing if the user cancels. A bakery of its own spares the stage's cache, and can be stopped mid-bake. */
async function drawSheet(piece: Piece, format: SheetFormat): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const bakery = bakeryOf(useSources.getState().sources);
  const stopping = new AbortController();
  const cancel = (): void => {
    stopping.abort();
    bakery.dispose();
  };
  const report = async (progress: number): Promise<void> => {
    useSheetJob.setState({ job: { progress, cancel } });
    await new Promise((resume) => setTimeout(resume));
    stopping.signal.throwIfAborted();
  };
  try {
    await report(0);
    const bytes = await makeSheet(piece, { format, bakery, t, report });
    return stopping.signal.aborted ? undefined : bytes;
  } catch (error) {
    if (stopping.signal.aborted) return undefined;
    throw error;
  } finally {
    bakery.dispose();
    useSheetJob.setState({ job: undefined });
  }
}

export function exportSheet(format: SheetFormat): Promise<void> {
  return reportFailure('sheet', 'The storyboard could not be exported', async () => {
    clearNotice('sheet');
    const piece = await pieceToDraw(STORYBOARD);
    if (!piece) return;
    showWorkspace('storyboard');
    const { file } = useDocument.getState();
    const bytes = await drawSheet(piece, format);
    const suggestedName = t('{title} storyboard', { title: piece.title });
    const path = bytes && (await host.savePicture({ handle: file.handle, suggestedName, format, bytes }));
    if (path) showNotice({ id: 'sheet', severity: 'done', title: t('Exported'), lines: [{ text: path }] });
  });
}
