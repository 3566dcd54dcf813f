// Hardware encoders do things that the software ones never do, so one is imitated here.
import {
  BufferSource,
  BufferTarget,
  EncodedAudioPacketSource,
  EncodedPacket,
  EncodedPacketSink,
  Input,
  MP4,
  Mp4OutputFormat,
  Output,
} from 'mediabunny';
import { afterEach, expect, test, vi } from 'vitest';
import { frameTime } from '../../basics/time/rates';
import { joinFilm } from './joinFilm';
import { writeMp4 } from './writeFilm';

const FPS = 29.97;
const DESCRIPTION = Uint8Array.of(1, 100, 0, 31, 255, 224, 0);

class Chunk {
  byteLength = 6;
  copyTo = () => {};
}

/** `order` lists the frames as they come out. Gives the encoders that are opened. */
function imitateEncoder(order: number[]) {
  const [opened, chunks] = [[], []];
  vi.stubGlobal('EncodedVideoChunk', Chunk);
  vi.stubGlobal(
    'VideoFrame',
    class {
      constructor(_, { timestamp, duration }) {
        Object.assign(this, { timestamp, duration, close() {} });
      }
    },
  );
  vi.stubGlobal(
    'VideoEncoder',
    class extends EventTarget {
      static isConfigSupported = async () => ({ supported: true });
      constructor(readonly callbacks) {
        super();
        opened.push(this);
      }
      configure({ codec, width, height }) {
        this.decoderConfig = { codec, codedWidth: width, codedHeight: height, description: DESCRIPTION };
      }
      encode({ timestamp, duration }, { keyFrame }) {
        chunks.push(Object.assign(new Chunk(), { timestamp, duration, type: keyFrame ? 'key' : 'delta' }));
        while (chunks[order[0]]) this.callbacks.output(chunks[order.shift()], this);
      }
      reclaim() {
        this.state = 'closed';
        this.callbacks.error(new DOMException('reclaimed', 'QuotaExceededError'));
      }
      async flush() {}
      close() {}
    },
  );
  return opened;
}
afterEach(() => void vi.unstubAllGlobals());

async function written(write): Promise<Uint8Array> {
  const bytes = new Uint8Array(1e5);
  let size = 0;
  await write(async (position, data) => {
    bytes.set(data, position);
    size = Math.max(size, position + data.length);
  });
  return bytes.slice(0, size);
}

function film(frameCount: number, afterFrame?: (frame: number) => void): Promise<Uint8Array> {
  async function* frames() {
    for (let frame = 0; frame < frameCount; frame++) {
      yield { rgba: new Uint8Array(4 * 16 * 16), changed: [] };
      afterFrame?.(frame);
    }
  }
  const shape = { width: 16, height: 16, fps: FPS, quality: 'standard', frameCount };
  return written((write) => writeMp4({ ...shape, frames: frames() }, write));
}

async function sound(): Promise<Uint8Array> {
  const output = new Output({ format: new Mp4OutputFormat(), target: new BufferTarget() });
  const source = new EncodedAudioPacketSource('aac');
  output.addAudioTrack(source);
  await output.start();
  const decoderConfig = { codec: 'mp4a.40.2', numberOfChannels: 2, sampleRate: 48_000 };
  await source.add(new EncodedPacket(new Uint8Array(6), 'key', 0, 0.02), {
    decoderConfig: { ...decoderConfig, description: Uint8Array.of(17, 144) },
  });
  await output.finalize();
  return new Uint8Array(output.target.buffer);
}

/** Each packet's frame, with a star for a keyframe. */
async function packetsOf(bytes: Uint8Array): Promise<string> {
  const track = await new Input({ formats: [MP4], source: new BufferSource(bytes) }).getPrimaryVideoTrack();
  const found = [];
  for await (const { timestamp, type } of new EncodedPacketSink(track).packets())
    found.push(`${Math.round(timestamp / frameTime(1, FPS))}${type === 'key' ? '*' : ''}`);
  return found.join(' ');
}

test('frames that are encoded out of order keep their times, in a film and in parts that are joined', async () => {
  imitateEncoder([0, 3, 1, 2]);
  const part = await film(4);
  expect(await packetsOf(part)).toBe('0* 3 1 2');

  const fileOf = (bytes) => ({ size: bytes.length, read: async (start, end) => bytes.slice(start, end) });
  const pictures = Array(2).fill({ ...fileOf(part), frameCount: 4 });
  const parts = { format: 'mp4', fps: FPS, pictures, sound: fileOf(await sound()) };
  expect(await packetsOf(await written((write) => joinFilm(parts, write)))).toBe('0* 3 1 2 4* 7 5 6');
});

test('an idle encoder that is taken back is replaced', async () => {
  const opened = imitateEncoder([0, 1, 2, 3]);
  expect(await packetsOf(await film(4, (frame) => frame % 2 && opened.at(-1).reclaim()))).toBe('0* 1 2* 3');
});

test('one that is taken back with frames inside fails the film', async () => {
  const opened = imitateEncoder([0, 2, 1]);
  await expect(film(3, (frame) => frame === 1 && opened[0].reclaim())).rejects.toThrow('encoder failed');
});
