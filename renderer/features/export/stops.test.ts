import { createPiece } from '@moyun/core';
import { beforeEach, expect, it, vi } from 'vitest';
import { currentPiece, loadDocument } from '../../base/document/documentStore';
import { useLacks } from '../lacks/lacks';
import { deliver } from './deliveryStore';
import { startExport } from './exports';

const host = vi.hoisted(() => {
  vi.stubGlobal('navigator', { language: 'en', platform: '' });
  return { startExport: vi.fn(), startDelivery: vi.fn() };
});
vi.mock('../../base/host/host', () => ({ host }));
vi.mock('../../base/playback/transport', () => ({ transport: {}, useTransport: { getState: () => ({}) } }));
vi.mock('../../base/mix/score', () => ({ scorer: undefined }));
vi.mock('../stage/stageStore', () => ({}));

const open = (fields) => loadDocument({ handle: 'handle', fileName: null }, createPiece(fields));
const question = () => vi.waitUntil(() => useLacks.getState().question, { interval: 1, timeout: 30_000 });
const SOLOED = { cues: [{ voice: 'flute' }], mix: { textures: { solo: true } } };

beforeEach(() => {
  vi.resetAllMocks();
  useLacks.setState({ question: undefined });
});

it.each([undefined, 'melody'])('stops for a stem that solo has silenced, until that is off: %s', async (stem) => {
  open(SOLOED);
  const exporting = startExport('wav', { stem });
  const { lines, answer } = await question();
  expect(lines).toMatchObject([{ text: expect.stringMatching(/"Melody" is silent.*"Sound textures" is on solo/) }]);
  expect(host.startExport).not.toHaveBeenCalled();
  answer(lines[0].mends[0]);
  await exporting;
  const [[{ text, allowMissing }]] = host.startExport.mock.calls;
  expect([JSON.parse(text).mix.textures.solo, allowMissing]).toEqual([false, false]);
});

it('exports the stem that is on solo without asking', async () => {
  open(SOLOED);
  await startExport('wav', { stem: 'textures' });
  expect(host.startExport).toHaveBeenCalledOnce();
});

it.each([
  ['cancel', []],
  ['export', [[{ allowMissing: true }]]],
])('stops for a slot that stands for nothing, and then does as it is told: %s', async (choice, calls) => {
  open({ deliveries: [{ name: 'Client', pattern: '{titel}', outputs: [{ format: 'wav' }] }] });
  const [before, delivering] = [currentPiece(), deliver()];
  const { lines, answer } = await question();
  expect(lines).toMatchObject([{ text: expect.stringContaining('{titel}'), place: 'Client' }]);
  answer(choice);
  await delivering;
  expect(host.startDelivery.mock.calls).toMatchObject(calls);
  expect(currentPiece()).toBe(before);
});
