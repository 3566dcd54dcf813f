import type { Random } from '../../math/random';
import { copyChannels } from '../copySamples';
import { createPacer } from '../pacer';
import { type Channels, MIN_RAMP_SECONDS, SAMPLE_RATE, toFrames } from '../units';
import { addPing, type Ping } from './pings';
import { NOISE_FRAMES, pinkNoise } from './pinkNoise';
import type { Shape } from './shapes';
import * as Tone from './tone';

/** A mono node of a patch. */
export type Signal = Tone.ToneAudioNode;

type Control = number | Shape;

const HIGHEST_HERTZ = 20_000;
/** Successive noises of one patch start this share of the loop apart, so no two are alike. */
const NOISE_STEP = (Math.sqrt(5) - 1) / 2;

let noiseLoop: AudioBuffer | undefined;

// Every Tone node asks for the global context, though it is given its own; without one, Tone opens a live one.
let hasGlobalContext = false;

/**
 * The Tone graph of one cue, in an offline context of its own. It offers only what renders to the same bytes
 * every time: seeded noise, no node with more than two inputs, and no source that ends before a filter does.
 */
export class Patch {
  private readonly frames: number;
  private readonly context: Tone.OfflineContext;
  private readonly nodes: Signal[] = [];
  /** The arithmetic that building put off, so that `render` can do it in order without holding up the page. */
  private readonly chores: (() => void | Promise<void>)[] = [];
  private readonly pace = createPacer();
  private noisePlace: number;

  constructor(
    private readonly seconds: number,
    random: Random,
  ) {
    if (!hasGlobalContext) Tone.setContext(new OfflineAudioContext(1, 1, SAMPLE_RATE));
    hasGlobalContext = true;
    this.frames = toFrames(seconds);
    this.context = new Tone.OfflineContext(new OfflineAudioContext(2, this.frames, SAMPLE_RATE));
    this.noisePlace = random();
  }

  /** Pink noise at an RMS of 1, unlike any other in this patch. */
  noise(): Signal {
    if (!noiseLoop) {
      noiseLoop = new AudioBuffer({ length: NOISE_FRAMES, sampleRate: SAMPLE_RATE });
      noiseLoop.copyToChannel(pinkNoise(), 0);
    }
    this.noisePlace = (this.noisePlace + NOISE_STEP) % 1;
    const source = this.own(new Tone.ToneBufferSource({ context: this.context, url: noiseLoop, loop: true }));
    return source.start(0, Math.floor(this.noisePlace * noiseLoop.length) / SAMPLE_RATE);
  }

  /** Plays the samples that `fill` writes, which start as silence and last as long as the patch. */
  samples(fill: (samples: Float32Array) => void | Promise<void>): Signal {
    const source = this.own(new Tone.ToneBufferSource({ context: this.context }));
    this.chores.push(async () => {
      const buffer = new AudioBuffer({ length: this.frames, sampleRate: SAMPLE_RATE });
      await fill(buffer.getChannelData(0));
      source.buffer.set(buffer);
      source.start(0);
    });
    return source;
  }

  pings(pings: Iterable<Ping>): Signal {
    return this.samples(async (samples) => {
      for (const ping of pings) {
        addPing(samples, ping);
        await this.pace();
      }
    });
  }

  /** A sine under an envelope. One that is silent after `seconds` costs nothing from then on; never filter such a one. */
  sine(hertz: Control, gain: Shape, seconds = this.seconds): Signal {
    const oscillator = this.own(new Tone.ToneOscillatorNode({ context: this.context }));
    this.drive(oscillator.frequency, hertz, HIGHEST_HERTZ, seconds);
    oscillator.start(0);
    if (seconds < this.seconds) oscillator.stop(seconds);
    return this.gain(oscillator, gain, seconds);
  }

  bandpass(input: Signal, hertz: Control, quality: number): Signal {
    return this.filter(input, 'bandpass', hertz, quality);
  }

  /** 12 dB an octave, with no resonance. */
  lowpass(input: Signal, hertz: Control): Signal {
    return this.filter(input, 'lowpass', hertz, 0);
  }

  gain(input: Signal, gain: Control, seconds = this.seconds): Signal {
    const node = this.own(new Tone.Gain({ context: this.context }));
    this.drive(node.gain, gain, Infinity, seconds);
    input.connect(node);
    return node;
  }

  /** Adds in pairs: the browser sums a node's inputs in no fixed order, and only a sum of two is the same either way. */
  sum(...inputs: Signal[]): Signal {
    return inputs.reduce((total, input) => {
      const pair = this.gain(total, 1);
      input.connect(pair);
      return pair;
    });
  }

  /** Renders one signal, or a left and a right, then disposes of the patch. */
  async render(outputs: readonly Signal[]): Promise<Channels> {
    const merge = this.own(new Tone.Merge({ context: this.context }));
    outputs.forEach((output, channel) => output.connect(merge, 0, channel));
    Tone.connect(merge, this.context.rawContext.destination);
    try {
      for (const chore of this.chores) {
        await chore();
        await this.pace();
      }
      // Not in slices: Tone would wait on timers, which a hidden page throttles.
      const rendered = await this.context.render(false);
      return await copyChannels(rendered.get()!, outputs.length);
    } finally {
      for (const node of this.nodes) node.dispose();
      this.context.dispose();
    }
  }

  private filter(input: Signal, type: BiquadFilterType, hertz: Control, Q: number): Signal {
    const filter = this.own(new Tone.BiquadFilter({ context: this.context, type, Q }));
    // New coefficients for every sample cost several times the filtering, and sweeps here are slow.
    for (const { input: param } of [filter.frequency, filter.Q, filter.detune, filter.gain]) {
      (param as AudioParam).automationRate = 'k-rate';
    }
    this.drive(filter.frequency, hertz, HIGHEST_HERTZ, this.seconds);
    input.connect(filter);
    return filter;
  }

  /** Goes to the browser's own parameter, since Tone would turn a curve into thousands of separate ramps. */
  private drive({ input }: Pick<Tone.Param, 'input'>, control: Control, most: number, seconds: number): void {
    const param = input as AudioParam;
    param.cancelScheduledValues(0);
    if (typeof control === 'number') {
      param.value = Math.min(control, most);
      return;
    }
    this.chores.push(() => {
      const steps = Math.max(1, Math.floor(seconds / MIN_RAMP_SECONDS));
      const curve = new Float32Array(steps + 1);
      for (let step = 0; step <= steps; step++) curve[step] = Math.min(control((seconds * step) / steps), most);
      param.setValueCurveAtTime(curve, 0, seconds);
    });
  }

  private own<Node extends Signal>(node: Node): Node {
    this.nodes.push(node);
    return node;
  }
}
