import { describeShortfall } from '../../../engine/sound/describeShortfall';
import { shown } from '../figures';
import type { Rule } from '../rule';

/** For a mix that is left at its own level. */
const GIVE_LU = 1.5;

export const loudness: Rule = {
  name: 'loudness',
  kind: 'technical',
  label: 'Loudness',
  advice: 'In the mixer, turn on Set loudness, with a target that the sound can reach.',
  unit: 'LUFS',
  *judge({ piece, mix }, t) {
    // Silence is a choice.
    if (!mix || mix.loudness === -Infinity) return;
    const target = piece.mix.master.loudness;
    if (!mix.shortfall && Math.abs(mix.loudness - target) <= GIVE_LU) return;
    const message = mix.shortfall
      ? describeShortfall(mix.shortfall, t)
      : t('The mix measures {level} LUFS, against a target of {target}.', {
          level: shown(mix.loudness),
          target: shown(target),
        });
    yield { subject: { kind: 'mixer' }, time: mix.unlimitedPeak.seconds, figure: mix.loudness, message };
  },
};
