import { clamp } from '../../../basics/math/scalar';
import { type Keyed, resolveParams } from '../../../basics/params/resolve';
import { CUE_PARAMS } from '../../../piece/cueParams';
import type { PlannedCue } from '../score/plan';
import { type Channels, SAMPLE_RATE, toGain } from '../units';

/** Level and pan are read this often and joined by ramps, so even a held key takes over 5 ms to change. */
const RAMP_FRAMES = 256;
const PLACING = { level: CUE_PARAMS.level, pan: CUE_PARAMS.pan, send: CUE_PARAMS.send };

/** Where a cue goes: the left, the right and the reverb's mono input. A bus that is absent is skipped. */
export type Buses = readonly [left?: Float32Array, right?: Float32Array, send?: Float32Array];

/** Equal power, and unity in the centre. */
function busGains(cue: PlannedCue, placing: Keyed, frame: number): number[] {
  const { level, pan, send } = resolveParams(PLACING, placing, frame / SAMPLE_RATE);
  // A cue that began before the piece would otherwise open it with a click.
  const opening = cue.startFrame < 0 ? clamp((cue.startFrame + frame) / RAMP_FRAMES - 1) : 1;
  const gain = opening * cue.gain * toGain(level);
  const angle = ((pan + 1) * Math.PI) / 4;
  return [gain * Math.SQRT2 * Math.cos(angle), gain * Math.SQRT2 * Math.sin(angle), gain * send];
}

/** Adds the part of a cue that falls on buses which start at `busFrame` of the piece and last `frames`. */
export function placeCue(cue: PlannedCue, channels: Channels, buses: Buses, busFrame: number, frames: number): void {
  const placing = JSON.parse(cue.placing) as Keyed;
  const shift = cue.startFrame - busFrame;
  const from = Math.max(0, -shift);
  const to = Math.min(channels[0].length, frames - shift);
  const feeds = [[channels[0]], [channels[channels.length - 1]], channels];

  let rampStart = from - (from % RAMP_FRAMES);
  let before = busGains(cue, placing, rampStart);
  for (; rampStart < to; rampStart += RAMP_FRAMES) {
    const after = busGains(cue, placing, rampStart + RAMP_FRAMES);
    const end = Math.min(to, rampStart + RAMP_FRAMES);
    for (const [index, bus] of buses.entries()) {
      if (!bus) continue;
      const share = 1 / Math.sqrt(feeds[index].length);
      const gain = share * before[index];
      const slope = (share * (after[index] - before[index])) / RAMP_FRAMES;
      for (const samples of feeds[index]) {
        for (let i = Math.max(from, rampStart); i < end; i++) {
          bus[i + shift] += samples[i] * (gain + slope * (i - rampStart));
        }
      }
    }
    before = after;
  }
}
