// The example in the docs of the first release, as it stood there. It must go on working, so never edit it.
/* global document, Worker */
import { readFile, writeFile } from 'node:fs/promises';
import { readPiece } from 'moyun';
import { chromium } from 'playwright-core';

const reading = readPiece(await readFile(new URL(import.meta.resolve('moyun/assets/examples/enso.moyun'))));
if (!reading.ok) throw new Error(reading.errors[0].message);

const browser = await chromium.launch({ executablePath: process.argv[2], args: ['--allow-file-access-from-files'] });
const page = await browser.newPage();
await page.goto(import.meta.url);
const png = await page.evaluate(
  async ([library, piece]) => {
    const { Bakery, Painter } = await import(library);
    const baker = `import { serveBakes } from ${JSON.stringify(library)}; serveBakes(self);`;
    const address = URL.createObjectURL(new Blob([baker], { type: 'text/javascript' }));
    const bakery = new Bakery({ createWorker: () => new Worker(address, { type: 'module' }) });
    const canvas = document.createElement('canvas');
    const painter = new Painter(canvas, bakery);
    const view = { time: 8, width: 960, height: 540 };
    await painter.prepare(piece, view);
    painter.draw(piece, view);
    return canvas.toDataURL().split(',')[1];
  },
  [import.meta.resolve('moyun/picture'), reading.value],
);
await writeFile('frame.png', png, 'base64');
await browser.close();
