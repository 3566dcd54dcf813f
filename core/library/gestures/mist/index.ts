import { defineGesture } from '../../../engine/marks/gesture';
import { panAt } from '../panAt';
import { bandOf, createMistMark } from './createMistMark';
import { DRIFT_SECONDS } from './drift';
import { MIST_PARAMS } from './params';

const WIND_LEAD_SECONDS = 0.5;
const WIND_TAIL_SECONDS = 3;
const LONGEST_WIND_SECONDS = 30;

export const mist = defineGesture({
  name: 'mist',
  label: 'Mist',
  description: 'Banks of fog gather and drift, hiding the ink behind them.',
  group: 'landscape',
  params: MIST_PARAMS,
  duration: 4,
  curve: 'dissolve',
  isAmbient: true,
  settleSeconds: () => DRIFT_SECONDS,
  bounds: bandOf,
  cues: ({ params, duration }) => [
    {
      name: 'wind',
      voice: 'wind',
      at: -WIND_LEAD_SECONDS,
      params: {
        length: Math.min(duration + WIND_TAIL_SECONDS, LONGEST_WIND_SECONDS),
        gusts: 0.2 + 0.5 * Math.abs(params.drift),
        pan: panAt(params.x),
      },
    },
  ],
  createMark: createMistMark,
});
