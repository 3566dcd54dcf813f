import { expect, it } from 'vitest';
import { wrapText } from './wrapText';

const wrapped = (text, letters) => wrapText(text, (line) => [...line].length <= letters);

it('breaks at spaces, keeps paragraphs, and splits only a word that fits no line', () => {
  expect(wrapped('One slow breath.\n\nunquestionably', 8)).toEqual(['One slow', 'breath.', '', 'unquesti', 'onably']);
});

it('starts no Chinese line with a closing mark, and ends none with an opening one', () => {
  const text = '一滴墨里，藏着（整片）山水。客户说：“很好！”';
  for (let letters = 5; letters < 12; letters++) {
    const lines = wrapped(text, letters);
    expect(lines.join('')).toBe(text);
    expect(lines.filter((line) => /^[，。：！”）]|[（“]$/.test(line) || line.length > letters)).toEqual([]);
  }
});
