import { translator } from '../basics/i18n/translator';

const UNTITLED = ['', 'Untitled', translator('zh-CN')('Untitled')];

/** Whether a piece still has the title that it was begun with, in either language. */
export function isUntitled(title: string): boolean {
  return UNTITLED.includes(title.trim());
}
