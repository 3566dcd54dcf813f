import { HOP_SECONDS } from './measure';

const STEP_SECONDS = 0.1;
const STEPS_PER_WINDOW = 4;
const ABSOLUTE_GATE_LUFS = -70;
const RELATIVE_GATE_LU = -10;

export function toLufs(power: number): number {
  return -0.691 + 10 * Math.log10(power);
}

function loudnessAbove(windows: readonly number[], gate: number): number {
  const passed = windows.filter((power) => toLufs(power) > gate);
  return passed.length ? toLufs(passed.reduce((sum, power) => sum + power) / passed.length) : -Infinity;
}

/**
 * Gated loudness by ITU-R BS.1770, in LUFS, of hops under the gains at their edges. Minus infinity for silence.
 * Sound shorter than one window of 400 ms is measured as if silence filled the rest.
 */
export function integratedLoudness(power: Float32Array, gains?: Float32Array): number {
  const hopsPerStep = STEP_SECONDS / HOP_SECONDS;
  const steps = new Float64Array(Math.max(STEPS_PER_WINDOW, Math.floor(power.length / hopsPerStep + 1e-9)));
  const hops = Math.min(power.length, Math.floor(steps.length * hopsPerStep));
  for (let hop = 0; hop < hops; hop++) {
    steps[Math.floor(hop / hopsPerStep)] += gains ? power[hop] * gains[hop] * gains[hop + 1] : power[hop];
  }
  const windows = Array.from({ length: steps.length - STEPS_PER_WINDOW + 1 }, (_, first) => {
    let sum = 0;
    for (let step = first; step < first + STEPS_PER_WINDOW; step++) sum += steps[step];
    return sum / (STEPS_PER_WINDOW * hopsPerStep);
  });
  const gate = loudnessAbove(windows, ABSOLUTE_GATE_LUFS) + RELATIVE_GATE_LU;
  return loudnessAbove(windows, Math.max(gate, ABSOLUTE_GATE_LUFS));
}
