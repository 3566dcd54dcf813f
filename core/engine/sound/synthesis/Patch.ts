import type { Random } from '../../../basics/math/random';
import { copyChannels } from '../copySamples';
import { createPacer } from '../pacer';
import { type Channels, MIN_RAMP_SECONDS, SAMPLE_RATE, toFrames } from '../units';
import { addPing, type Ping } from './pings';
import { NOISE_FRAMES, pinkNoise } from './pinkNoise';
import type { Shape } from './shapes';
import * as Tone from './tone';

/** A mono output within a patch. */
export interface Signal {
  readonly index: number;
}

type Control = number | Shape;
type Step = (context: Tone.OfflineContext) => Tone.ToneAudioNode | Promise<Tone.ToneAudioNode>;

const HIGHEST_HERTZ = 20_000;
/** Successive noises of one patch start this share of the loop apart, so no two are alike. */
const NOISE_STEP = (Math.sqrt(5) - 1) / 2;

let noiseLoop: AudioBuffer | undefined;
let hasGlobalContext = false;

function openContext(frames: number): Tone.OfflineContext {
  // Every Tone node asks for the global context, though it is given its own; without one, Tone opens a live one.
  if (!hasGlobalContext) Tone.setContext(new OfflineAudioContext(1, 1, SAMPLE_RATE));
  hasGlobalContext = true;
  return new Tone.OfflineContext(new OfflineAudioContext(2, frames, SAMPLE_RATE));
}

/** Goes to the browser's own parameter, since Tone would turn a curve into thousands of separate ramps. */
function drive({ input }: Pick<Tone.Param, 'input'>, control: Control, seconds: number, most = Infinity): void {
  const param = input as AudioParam;
  param.cancelScheduledValues(0);
  if (typeof control === 'number') {
    param.value = Math.min(control, most);
    return;
  }
  const steps = Math.max(1, Math.floor(seconds / MIN_RAMP_SECONDS));
  // The browser takes in a plain array several times faster than a typed one.
  const curve: number[] = [];
  for (let step = 0; step <= steps; step++) curve.push(Math.min(control((seconds * step) / steps), most));
  param.setValueCurveAtTime(curve, 0, seconds);
}

/**
 * The Tone graph of one cue. It offers only what renders to the same bytes every time: seeded noise, no node with
 * more than two inputs, and no source that ends before a filter does. Its methods describe the graph; `render` builds
 * it in that order, a node at a time so as not to hold up the page, in an offline context of its own.
 */
export class Patch {
  private readonly steps: Step[] = [];
  private readonly nodes: Tone.ToneAudioNode[] = [];
  private noisePlace: number;

  constructor(
    private readonly seconds: number,
    random: Random,
  ) {
    this.noisePlace = random();
  }

  /** Pink noise at an RMS of 1, unlike any other in this patch. */
  noise(): Signal {
    this.noisePlace = (this.noisePlace + NOISE_STEP) % 1;
    const offset = Math.floor(this.noisePlace * NOISE_FRAMES) / SAMPLE_RATE;
    return this.add((context) => {
      if (!noiseLoop) {
        noiseLoop = new AudioBuffer({ length: NOISE_FRAMES, sampleRate: SAMPLE_RATE });
        noiseLoop.copyToChannel(pinkNoise(), 0);
      }
      return new Tone.ToneBufferSource({ context, url: noiseLoop, loop: true }).start(0, offset);
    });
  }

  /** Plays the samples that `fill` writes, which start as silence. It yields often, to let the page's work run. */
  samples(fill: (samples: Float32Array) => Iterable<unknown>): Signal {
    return this.add(async (context) => {
      const buffer = new AudioBuffer({ length: toFrames(this.seconds), sampleRate: SAMPLE_RATE });
      const filling = fill(buffer.getChannelData(0))[Symbol.iterator]();
      const pace = createPacer();
      while (!filling.next().done) await pace();
      return new Tone.ToneBufferSource({ context, url: buffer }).start(0);
    });
  }

  pings(pings: Iterable<Ping>): Signal {
    return this.samples(function* (samples) {
      for (const ping of pings) yield addPing(samples, ping);
    });
  }

  /** A sine under an envelope. One that is silent after `seconds` costs nothing from then on; never filter such a one. */
  sine(hertz: Control, gain: Shape, seconds = this.seconds): Signal {
    const tone = this.add((context) => {
      const oscillator = new Tone.ToneOscillatorNode({ context });
      drive(oscillator.frequency, hertz, seconds, HIGHEST_HERTZ);
      oscillator.start(0);
      return seconds < this.seconds ? oscillator.stop(seconds) : oscillator;
    });
    return this.amplify([tone], gain, seconds);
  }

  bandpass(input: Signal, hertz: Control, quality: number): Signal {
    return this.filter(input, 'bandpass', hertz, quality);
  }

  /** 12 dB an octave, with next to no resonance. */
  lowpass(input: Signal, hertz: Control): Signal {
    return this.filter(input, 'lowpass', hertz, 0);
  }

  gain(input: Signal, gain: Control): Signal {
    return this.amplify([input], gain);
  }

  /** Adds in pairs: the browser sums a node's inputs in no fixed order, and only a sum of two is the same either way. */
  sum(...inputs: Signal[]): Signal {
    return inputs.reduce((total, input) => this.amplify([total, input], 1));
  }

  /** Renders one signal, or a left and a right. A patch is rendered once. */
  async render(outputs: readonly Signal[]): Promise<Channels> {
    const context = openContext(toFrames(this.seconds));
    const merge = new Tone.Merge({ context });
    const pace = createPacer();
    try {
      for (const step of this.steps) {
        this.nodes.push(await step(context));
        await pace();
      }
      outputs.forEach(({ index }, channel) => this.nodes[index].connect(merge, 0, channel));
      Tone.connect(merge, context.rawContext.destination);
      // Not in slices: Tone would wait on timers, which a hidden page throttles.
      const rendered = await context.render(false);
      return await copyChannels(rendered.get()!, outputs.length);
    } finally {
      for (const node of [...this.nodes, merge]) node.dispose();
      context.dispose();
    }
  }

  private amplify(inputs: readonly Signal[], gain: Control, seconds = this.seconds): Signal {
    return this.add((context) => {
      const node = new Tone.Gain({ context });
      drive(node.gain, gain, seconds);
      for (const { index } of inputs) this.nodes[index].connect(node);
      return node;
    });
  }

  private filter(input: Signal, type: BiquadFilterType, hertz: Control, Q: number): Signal {
    return this.add((context) => {
      const filter = new Tone.BiquadFilter({ context, type, Q });
      // New coefficients for every sample cost several times the filtering, and sweeps here are slow.
      for (const { input: param } of [filter.frequency, filter.Q, filter.detune, filter.gain]) {
        (param as AudioParam).automationRate = 'k-rate';
      }
      drive(filter.frequency, hertz, this.seconds, HIGHEST_HERTZ);
      this.nodes[input.index].connect(filter);
      return filter;
    });
  }

  private add(step: Step): Signal {
    return { index: this.steps.push(step) - 1 };
  }
}
