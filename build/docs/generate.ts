// npm run docs [-- --pictures [GESTURE…]]: rewrites the reference pages and the JSON Schema, and on request their pictures.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { GESTURES, pieceDuration } from '@moyun/core';
import { loadPiece } from '../../e2e/lab/loadPiece';
import { openLab } from '../../e2e/lab/openLab';
import type * as Picture from '../../e2e/lab/picture.page';
import { generatedFiles } from './generatedFiles';

const SEEDS = [1, 2, 3];
/** The frames of the README's picture, in seconds. */
const EXAMPLE_FRAMES = { enso: [8], 'one-breath': [7.5], distance: [11], title: [11.9] };
/** A gesture that would not show in a small picture of its last moment. */
const STAGING: Record<string, { share?: number; beneath?: object[]; camera?: object }> = {
  seal: { camera: { params: { x: 0.85, y: 0.8, zoom: 5 } } },
  bird: { share: 0.45, camera: { params: { zoom: 2.5, follow: 'shown', lean: 1 } } },
  puppet: { camera: { params: { zoom: 2 } } },
  mist: { beneath: [{ gesture: 'ridges', duration: 0.5 }] },
};

async function write(path: string, data: string | Buffer): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, data);
}

/** Given names, it draws those gestures alone. */
async function drawPictures(names: readonly string[]): Promise<void> {
  const lab = await openLab<typeof Picture>('e2e/lab/picture.page.ts');
  const draw = async (path: string, request: Picture.SheetRequest): Promise<void> => {
    const url = await lab.call('contactSheet', { ...request, type: 'image/jpeg' });
    await write(path, Buffer.from(url.split(',')[1], 'base64'));
  };
  try {
    for (const { name, duration, group } of GESTURES.filter(({ name }) => !names.length || names.includes(name))) {
      const { share = 1.6, beneath = [], camera } = STAGING[name] ?? {};
      const shots = [{ duration: 30, camera, beats: [...beneath, { id: 'shown', gesture: name }] }];
      const paper = group === 'water' ? 'water' : 'raw';
      const rows = SEEDS.map((seed) => ({ fields: { seed, paper, shots }, times: [share * duration] }));
      await draw(`docs/pictures/gestures/${name}.jpg`, { rows, width: 640, height: 360, columns: SEEDS.length });
    }
    if (names.length) return;
    const examples = await Promise.all(
      Object.keys(EXAMPLE_FRAMES).map((name) => loadPiece(`assets/examples/${name}.moyun`)),
    );
    await lab.call('useFiles', Object.assign({}, ...examples.map(({ files }) => files)));
    const rows = Object.values(EXAMPLE_FRAMES).map((times, i) => ({ fields: examples[i].piece, times }));
    await draw('docs/pictures/examples.jpg', { rows, width: 960, height: 540 });
    const { piece } = await loadPiece('assets/examples/splashed.moyun');
    await draw('docs/pictures/splashed.jpg', {
      rows: [{ fields: piece, times: [pieceDuration(piece)] }],
      width: 1600,
      height: 900,
    });
  } finally {
    await lab.close();
  }
}

export default async function generate(args: string[]): Promise<void> {
  for (const [path, text] of Object.entries(generatedFiles())) await write(path, text);
  if (args.includes('--pictures')) await drawPictures(args.slice(args.indexOf('--pictures') + 1));
}
