import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { launchRequest } from './launchRequest';

const piece = (name) => ({ piece: path.resolve('.ci', name) });

it.each([
  ['moyun', true, {}],
  ['moyun --no-sandbox 客户.moyun', true, piece('客户.moyun')],
  ['moyun studio a.moyun', true, piece('a.moyun')],
  ['moyun studio --shell electron a.moyun', true, piece('a.moyun')],
  [`moyun ${pathToFileURL('.ci/客户 A.moyun')}`, true, piece('客户 A.moyun')],
  ['moyun run', true, piece('run')],
  ['moyun --no-sandbox render a.moyun -o a.mp4', true, { command: ['render', 'a.moyun', '-o', 'a.mp4'] }],
  ['moyun --no-sandbox --version', true, { command: ['--version'] }],
  ['electron --no-sandbox app', false, {}],
  ['electron app a.moyun', false, piece('a.moyun')],
])('%s', (line, isPackaged, expected) => {
  expect(launchRequest(line.split(' '), '.ci', isPackaged)).toEqual(expected);
});
