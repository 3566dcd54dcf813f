import { cameraPaths } from '../cameraPath';
import { shown } from '../figures';
import type { Rule } from '../rule';

const MOST_PERCENT = 8;

export const cameraPush: Rule = {
  name: 'camera-push',
  kind: 'style',
  label: 'Camera push',
  advice: 'Keep a push or a pull within 8%.',
  unit: '%',
  *judge({ piece }, t) {
    for (const { shot, start, cameras, stepSeconds } of cameraPaths(piece)) {
      const zooms = cameras.map(({ zoom }) => zoom);
      const [near, far] = [Math.max(...zooms), Math.min(...zooms)];
      const figure = Number((100 * (near / far - 1)).toFixed(1));
      if (figure <= MOST_PERCENT) continue;
      const midway = (stepSeconds * (zooms.indexOf(near) + zooms.indexOf(far))) / 2;
      const message = t('The camera zooms by {percent}% over the shot.', { percent: shown(figure) });
      yield { subject: { kind: 'shot', id: shot.id }, time: start + midway, figure, message };
    }
  },
};
