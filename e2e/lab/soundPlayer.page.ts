import { type Loop, type Mix, MixPlayer, SAMPLE_RATE } from '@moyun/core/sound';
// Runs the player on mixes of a known shape, and records what it sends to the speakers.

const MIX_SECONDS = 600;
/** `currentFrame` can repeat while the page changes the graph, which would lay one block over the last. */
const RECORDER = `registerProcessor('recorder', class extends AudioWorkletProcessor {
  frame = -Infinity;
  process([channels]) {
    this.frame = Math.max(currentFrame, this.frame + 128);
    this.port.postMessage([this.frame, channels[0], channels[1]]);
    return true;
  }
})`;

const wait = (seconds: number) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));

/** On the left a sine. On the right, each sample is a hundredth of its own time in the piece. */
function testMix(hertz: number): Mix {
  const read: Mix['read'] = async (start, count) => {
    const channel = (at: (time: number) => number) =>
      Float32Array.from({ length: count }, (_, i) => at((start + i) / SAMPLE_RATE));
    return [channel((time) => 0.5 * Math.sin(2 * Math.PI * hertz * time)), channel((time) => time / 100)];
  };
  return { length: MIX_SECONDS * SAMPLE_RATE, read } as Mix;
}

/** Runs `use` while the page's next audio context is `context`. */
async function withContext<Result>(
  context: AudioContext,
  use: (player: MixPlayer) => Promise<Result>,
): Promise<Result> {
  const { AudioContext } = window;
  Reflect.set(window, 'AudioContext', function () {
    return context;
  });
  const player = new MixPlayer();
  return use(player).finally(() => {
    player.dispose();
    window.AudioContext = AudioContext;
  });
}

/** Plays from `from`, and after each `stepSeconds` takes the next step: a new mix of that pitch, or a new loop. */
export async function playAndRecord(from: number, loop: Loop, steps: (number | Loop)[], stepSeconds: number) {
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  await context.audioWorklet.addModule(URL.createObjectURL(new Blob([RECORDER], { type: 'text/javascript' })));
  const recorder = new AudioWorkletNode(context, 'recorder', { channelCount: 2, channelCountMode: 'explicit' });
  recorder.connect(context.destination);
  Object.defineProperty(context, 'destination', { value: recorder });
  const [left, right] = [new Float32Array(60 * SAMPLE_RATE), new Float32Array(60 * SAMPLE_RATE)];
  let frames = 0;
  recorder.port.onmessage = ({ data: [frame, leftSamples, rightSamples] }) => {
    left.set(leftSamples ?? [], frame);
    right.set(rightSamples ?? [], frame);
    frames = frame;
  };
  await context.resume();

  return withContext(context, async (player) => {
    /** The player's time, beside the frame of the recording that was at the speakers then. */
    const readings: { time: number; frame: number }[] = [];
    player.setMix(testMix(110));
    player.play(from, loop);
    for (const step of [...steps, undefined]) {
      await wait(stepSeconds);
      const { contextTime, performanceTime } = context.getOutputTimestamp();
      const heard = contextTime! + (performance.now() - performanceTime!) / 1000;
      readings.push({ time: player.time, frame: Math.round(heard * SAMPLE_RATE) });
      if (typeof step === 'number') player.setMix(testMix(step));
      else if (step) player.play(player.time, step);
    }
    player.stop();
    const stoppedFrame = context.currentTime * SAMPLE_RATE;
    while (frames < stoppedFrame + SAMPLE_RATE / 2) await wait(0.05);
    return { left: left.slice(0, frames), right: right.slice(0, frames), readings };
  });
}

/** With no mix and a context that never runs: the player's time and the page's after a wait, and the time once stopped. */
export async function timeWithoutSound(from: number) {
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  await context.suspend();
  context.resume = () => new Promise(() => {});
  return withContext(context, async (player) => {
    player.play(from);
    const start = performance.now();
    await wait(0.4);
    const [time, elapsed] = [player.time, (performance.now() - start) / 1000];
    player.stop();
    await wait(0.2);
    return { time, elapsed, stopped: player.time };
  });
}
