import { frameAt, type Piece } from '@moyun/core';
import { Painter, type View } from '@moyun/core/picture';
import { useDocument } from '../../base/document/documentStore';
import { host } from '../../base/host/host';
import { t } from '../../base/i18n/translate';
import { reportFailure, showNotice } from '../../base/notices/notices';
import { transport } from '../../base/playback/transport';
import { bakery } from '../../base/sources/sources';
import { releaseContext } from '../../base/viewport/releaseContext';
import { pieceToDraw } from '../lacks/lacks';
import { currentView, useStage } from './stageStore';

/** Leaves room in a file's name for the frame's number. */
const TITLE_LENGTH = 80;

async function drawPng(piece: Piece, view: View): Promise<Uint8Array<ArrayBuffer>> {
  const { width, height } = view;
  const canvas = new OffscreenCanvas(width, height);
  const painter = new Painter(canvas, bakery);
  const gl = canvas.getContext('webgl2')!;
  try {
    await painter.prepare(piece, view);
    painter.draw(piece, view);
    painter.finish();
    // WebGL shrinks a canvas that is too large without a word.
    if (gl.drawingBufferWidth !== width || gl.drawingBufferHeight !== height) {
      throw new Error(t('This machine’s graphics cannot draw {width}×{height}.', { width, height }));
    }
    return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  } finally {
    painter.dispose();
    releaseContext(canvas);
  }
}

/** Saves the frame at the playhead as an export would draw it: at the film's size, with every bake in full. */
export function saveFrame(): Promise<void> {
  transport.pause();
  const { piece, file } = useDocument.getState();
  const view = currentView(piece);
  const suggestedName = `${piece.title.slice(0, TITLE_LENGTH)} ${frameAt(view.time, piece.fps)}`;
  return reportFailure('frame', 'The frame could not be saved', async () => {
    const drawn = await pieceToDraw({ layout: view.layout, from: view.time, to: view.time });
    if (!drawn) return;
    useStage.setState({ isDrawingToSave: true });
    const bytes = await drawPng(drawn, view).finally(() => useStage.setState({ isDrawingToSave: false }));
    const path = await host.savePicture({ handle: file.handle, suggestedName, format: 'png', bytes });
    if (path !== null) showNotice({ id: 'frame', severity: 'done', title: t('Frame saved'), lines: [{ text: path }] });
  });
}
