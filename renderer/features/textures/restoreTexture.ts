import { formatProblem, nameForResource } from '@moyun/core';
import { readTexturePicture } from '@moyun/core/craft';
import { currentPiece, hasPiece } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { showNotice } from '../../base/notices/notices';
import { newDocument } from '../files/files';
import { keepTexture } from './actions';
import { useTextureExport } from './exportChoices';

/** Both formats hold the settings ahead of the picture, which may be hundreds of megabytes. */
const HEAD_BYTES = 1_000_000;

/** Takes in the texture of a picture that Moyun exported. Says whether the file was one. */
export async function restoreTexture(file: File): Promise<boolean> {
  if (!/\.(png|svg)$/i.test(file.name)) return false;
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const reading = readTexturePicture(head);
  // Only settings that are there can have a field at fault.
  if (!reading.ok && !reading.errors[0].path.length) return false;
  if (!reading.ok) throw new Error(formatProblem(file.name, reading.errors[0]));
  if (!hasPiece()) await newDocument();
  const { texture, width, height, refit = false } = reading.value;
  const name = nameForResource(currentPiece(), 'textures', texture, file.name.replace(/\.\w+$/, ''));
  useTextureExport.setState({ width, height, refit });
  if (keepTexture({ name, texture })) {
    showNotice({ id: 'texture', severity: 'done', title: t('Texture restored'), lines: [{ text: file.name }] });
  }
  return true;
}
