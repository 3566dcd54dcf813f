import FFT from 'fft.js';
import { BLOCK_FRAMES } from '../blocks';
import type { Stereo } from '../units';

const SIZE = 2 * BLOCK_FRAMES;

/** Complex bins, real and imaginary parts interleaved. */
export type Spectrum = Float32Array;

let shared: { readonly fft: FFT; readonly input: Float64Array; readonly output: Float64Array } | undefined;

function workspace(): NonNullable<typeof shared> {
  shared ??= { fft: new FFT(SIZE), input: new Float64Array(2 * SIZE), output: new Float64Array(2 * SIZE) };
  shared.input.fill(0);
  return shared;
}

/** Of up to two blocks of real samples, or of a real and an imaginary signal. */
export function spectrumOf(real: Float32Array, imaginary?: Float32Array): Spectrum {
  const { fft, input, output } = workspace();
  if (imaginary) {
    for (let i = 0; i < real.length; i++) {
      input[2 * i] = real[i];
      input[2 * i + 1] = imaginary[i];
    }
    fft.transform(output, input);
  } else {
    input.set(real);
    fft.realTransform(output, input);
    fft.completeSpectrum(output);
  }
  return new Float32Array(output);
}

/**
 * Partitioned overlap-save convolution of a mono signal with a stereo response. It keeps no state, so any block can
 * be had alone. The right ear rides as the imaginary part of the left, which yields both from one transform.
 */
export class Convolver {
  private readonly partitions: Spectrum[] = [];

  constructor([left, right]: Stereo) {
    for (let start = 0; start < left.length; start += BLOCK_FRAMES) {
      const end = start + BLOCK_FRAMES;
      this.partitions.push(spectrumOf(left.subarray(start, end), right.subarray(start, end)));
    }
  }

  /** Adds one block of reverb. `history[age]` is the spectrum of the two input blocks that ended `age` blocks ago. */
  addTo([left, right]: Stereo, history: readonly (Spectrum | undefined)[]): void {
    const { fft, input: sum, output } = workspace();
    for (const [age, heard] of history.entries()) {
      if (!heard) continue;
      const response = this.partitions[age];
      for (let i = 0; i < 2 * SIZE; i += 2) {
        sum[i] += heard[i] * response[i] - heard[i + 1] * response[i + 1];
        sum[i + 1] += heard[i] * response[i + 1] + heard[i + 1] * response[i];
      }
    }
    fft.inverseTransform(output, sum);
    for (let i = 0; i < BLOCK_FRAMES; i++) {
      left[i] += output[SIZE + 2 * i];
      right[i] += output[SIZE + 2 * i + 1];
    }
  }
}
