const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** Minutes, seconds and frames. A fractional rate counts as the next whole one, as non-drop timecode does. */
export function timecode(frame: number, fps: number): string {
  const perSecond = Math.ceil(fps);
  const seconds = Math.floor(frame / perSecond);
  return [Math.floor(seconds / 60), seconds % 60, frame % perSecond].map(twoDigits).join(':');
}
