import { cameraPaths } from '../cameraPath';
import { shown } from '../figures';
import type { Rule } from '../rule';

const MOST_PERCENT_A_SECOND = 2;

export const cameraSpeed: Rule = {
  name: 'camera-speed',
  kind: 'style',
  label: 'Camera speed',
  advice: 'Drift under 2% of the frame a second, or follow a gesture instead.',
  unit: '%/s',
  *judge({ piece }, t) {
    for (const { shot, start, cameras, stepSeconds } of cameraPaths(piece)) {
      const speeds = cameras.slice(1).map(({ x, y, view: [left, top, right, bottom] }, step) => {
        const travel = Math.hypot((x - cameras[step].x) / (right - left), (y - cameras[step].y) / (bottom - top));
        return Number(((100 * travel) / stepSeconds).toFixed(1));
      });
      const figure = Math.max(...speeds);
      if (figure <= MOST_PERCENT_A_SECOND) continue;
      const message = t('The camera crosses {percent}% of the frame a second.', { percent: shown(figure) });
      yield {
        subject: { kind: 'shot', id: shot.id },
        time: start + speeds.indexOf(figure) * stepSeconds,
        figure,
        message,
      };
    }
  },
};
