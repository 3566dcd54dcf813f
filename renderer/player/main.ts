// The page and its baking workers run this one script.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { languageFor, type Piece, translator } from '@moyun/core';
import { packedSources } from '@moyun/core/excerpt';
import { Bakery, serveBakes, type WorkerScope } from '@moyun/core/picture';
import { Clock } from './Clock';
import { byId, wireControls } from './controls';
import { Player } from './Player';
import type { PlayerPayload } from './playerPage';

const addressOf = (content: BlobPart, type: string): string => URL.createObjectURL(new Blob([content], { type }));

function bakeryFor({ gathered }: PlayerPayload): Bakery {
  // A page opened from a file may start workers from blobs, but not as modules.
  const script = addressOf(document.currentScript!.textContent!, 'text/javascript');
  const byKey = new Map(gathered.flatMap(([packed, keys]) => keys.map((key) => [key, packed])));
  const sources = packedSources((name) => fromBase64(byKey.get(name)!));
  return Object.assign(new Bakery({ createWorker: () => new Worker(script) }), { sources });
}

function showTrouble({ message }: { message: string }): void {
  byId('trouble').textContent = message;
}

function start(): void {
  const payload: PlayerPayload = JSON.parse(byId('cargo').textContent!);
  const piece: Piece = JSON.parse(payload.text);
  const language = (document.documentElement.lang = languageFor(navigator.language));
  const canvas = Object.assign(document.querySelector('canvas')!, {
    width: payload.view.width,
    height: payload.view.height,
  });
  canvas.setAttribute('aria-label', piece.title);
  const clock = new Clock(new Audio(addressOf(fromBase64(payload.sound), 'audio/webm')));
  const player = new Player(canvas, piece, payload, bakeryFor(payload), clock);
  player.addEventListener('error', (event) => showTrouble(event as ErrorEvent));
  wireControls(player, clock, translator(language));

  function renderFrame(seconds: number): Promise<HTMLCanvasElement> {
    // A script that captures frames wants the picture alone.
    byId('controls').classList.add('captured');
    return player.renderFrame(seconds);
  }
  Object.assign(window, { moyun: player, renderFrame });

  const options = new URLSearchParams(location.search);
  if (options.has('loop')) player.addEventListener('ended', () => player.play());
  if (options.has('paused') || matchMedia('(prefers-reduced-motion: reduce)').matches) player.seek(0);
  else player.play();
}

if (typeof document === 'undefined') serveBakes(self as WorkerScope);
else {
  addEventListener('error', showTrouble);
  start();
}
