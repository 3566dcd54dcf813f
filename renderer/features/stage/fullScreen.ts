import { transport } from '../../base/playback/transport';
import { FITTED } from '../../base/viewport/viewport';
import { changeViewport, useStage } from './stageStore';

let leave: (() => void) | undefined;

/** Plays the piece with nothing else on screen. Where the system will not give the screen, it fills the window. */
function enterFullScreen(): void {
  const { viewport } = useStage.getState();
  const listening = new AbortController();
  const { signal } = listening;
  leave = () => {
    leave = undefined;
    listening.abort();
    if (document.fullscreenElement) void document.exitFullscreen();
    transport.pause();
    useStage.setState({ isFullScreen: false, viewport });
  };
  const escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    leaveFullScreen();
  };
  window.addEventListener('keydown', escape, { signal, capture: true });
  document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? leaveFullScreen(), { signal });
  document.documentElement.requestFullscreen().then(
    // The user may have left again before the screen was given.
    () => (leave ? undefined : document.exitFullscreen()),
    () => {},
  );
  useStage.setState({ isFullScreen: true });
  changeViewport(() => FITTED);
  transport.play();
}

export function leaveFullScreen(): void {
  leave?.();
}

export function toggleFullScreen(): void {
  (leave ?? enterFullScreen)();
}
