import { frameAt, frameTime, type Translate } from '@moyun/core';
import type { Clock } from './Clock';
import type { Player } from './Player';

const REST_AFTER_MS = 2500;

export const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;

const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

function showState(button: HTMLElement, isOn: boolean, label: string): void {
  if (button.title === label) return;
  button.classList.toggle('is-on', isOn);
  button.title = label;
  button.setAttribute('aria-label', label);
}

/** Shows the controls while the viewer is stirring. */
function restWhenLeftAlone(controls: HTMLElement): void {
  let timer: number | undefined;
  const wake = (): void => {
    controls.classList.remove('resting', 'captured');
    clearTimeout(timer);
    timer = window.setTimeout(() => controls.classList.add('resting'), REST_AFTER_MS);
  };
  for (const type of ['pointermove', 'pointerdown', 'keydown']) addEventListener(type, wake);
  wake();
}

export function wireControls(player: Player, clock: Clock, t: Translate): void {
  const { audio } = clock;
  const { fps, duration } = player;
  const scrubber = byId<HTMLInputElement>('scrubber');
  scrubber.max = `${frameAt(duration, fps)}`;
  scrubber.setAttribute('aria-label', t('Time'));

  function show(): void {
    const { time, isPlaying } = player;
    showState(byId('play'), isPlaying, isPlaying ? t('Pause') : t('Play'));
    showState(byId('mute'), audio.muted, audio.muted ? t('Turn the sound on') : t('Mute'));
    scrubber.valueAsNumber = frameAt(time, fps);
    const reading = [time, duration].map(minutesAndSeconds).join(' / ');
    byId('time').textContent = reading;
    scrubber.setAttribute('aria-valuetext', reading);
  }
  player.addEventListener('change', show);
  audio.addEventListener('volumechange', show);
  show();

  const toggle = (): void => (player.isPlaying ? player.pause() : player.play());
  byId('play').onclick = player.canvas.onclick = toggle;
  byId('mute').onclick = () => {
    audio.muted = !audio.muted;
    if (clock.isRunning && audio.paused) clock.start();
  };
  scrubber.oninput = () => player.seek(frameTime(scrubber.valueAsNumber, fps));
  addEventListener('keydown', ({ key, target }) => {
    if (key === ' ' && !(target instanceof HTMLButtonElement)) toggle();
  });
  restWhenLeftAlone(byId('controls'));
}
