import { EncodedPacket, type EncodedVideoPacketSource } from 'mediabunny';
import { frameTime } from '../time/rates';
import { chooseH264, type VideoShape } from './chooseH264';
import { alternateRounding, KEYFRAME_SECONDS, WARM_UP_FRAMES } from './keepGrain';
import { BT709_LIMITED, evenUp, i420Length, toI420 } from './toI420';

const MAX_WAITING_FRAMES = 3;
const MICROSECONDS = 1e6;

/** Feeds RGBA frames, through WebCodecs, to a film's video track. */
export class H264Encoder {
  private readonly encoder: VideoEncoder;
  private readonly planes: Uint8Array;
  private readonly roundings?: readonly Uint8Array[];
  private readonly warmUpFrames: number;
  private framesIn = 0;
  private framesOut = 0;
  private metadata?: EncodedVideoChunkMetadata;
  /** Settles once every packet so far is in the track. */
  private written = Promise.resolve();
  private wake = (): void => {};

  static async open(shape: VideoShape, track: EncodedVideoPacketSource): Promise<H264Encoder> {
    const coded = { width: evenUp(shape.width), height: evenUp(shape.height), fps: 1 / frameTime(1, shape.fps) };
    return new H264Encoder(shape, track, await chooseH264(coded));
  }

  private constructor(
    private readonly shape: VideoShape,
    private readonly track: EncodedVideoPacketSource,
    private readonly config: VideoEncoderConfig,
  ) {
    const isSoftware = config.hardwareAcceleration === 'prefer-software';
    this.roundings = isSoftware ? alternateRounding(shape.width, shape.height) : undefined;
    this.warmUpFrames = isSoftware ? WARM_UP_FRAMES : 0;
    this.planes = new Uint8Array(i420Length(shape.width, shape.height));
    this.encoder = new VideoEncoder({
      output: (chunk, metadata) => this.take(chunk, metadata),
      error: ({ message }) => this.queue(() => Promise.reject(new Error(`the video encoder failed: ${message}`))),
    });
    this.encoder.addEventListener('dequeue', () => this.wake());
    this.encoder.configure(config);
  }

  /** Resolves once the encoder and the disk have room for another frame. */
  async add(rgba: Uint8Array): Promise<void> {
    await this.written;
    do this.encode(rgba);
    while (this.framesIn <= this.warmUpFrames);
    while (this.encoder.encodeQueueSize > MAX_WAITING_FRAMES) await new Promise<void>((wake) => (this.wake = wake));
  }

  async finish(): Promise<void> {
    // A failure rejects `written` too, with its cause.
    await this.encoder.flush().finally(() => this.written);
    this.encoder.close();
    if (this.framesOut !== this.framesIn)
      throw new Error(`the video encoder lost ${this.framesIn - this.framesOut} frames`);
  }

  private encode(rgba: Uint8Array): void {
    const { width, height, fps } = this.shape;
    const count = this.framesIn++;
    const picture = new VideoFrame(toI420(rgba, width, height, this.planes, this.roundings?.[count % 2]), {
      format: 'I420',
      codedWidth: this.config.width,
      codedHeight: this.config.height,
      colorSpace: BT709_LIMITED,
      timestamp: Math.round(frameTime(count, fps) * MICROSECONDS),
      duration: Math.round(frameTime(1, fps) * MICROSECONDS),
    });
    this.encoder.encode(picture, { keyFrame: (count - this.warmUpFrames) % Math.round(KEYFRAME_SECONDS * fps) === 0 });
    picture.close();
  }

  private take(chunk: EncodedVideoChunk, metadata?: EncodedVideoChunkMetadata): void {
    if (metadata?.decoderConfig)
      this.metadata = { decoderConfig: { ...metadata.decoderConfig, colorSpace: BT709_LIMITED } };
    if (this.framesOut++ < this.warmUpFrames) return;
    const duration = frameTime(1, this.shape.fps);
    const frame = Math.round(chunk.timestamp / MICROSECONDS / duration) - this.warmUpFrames;
    const packet = EncodedPacket.fromEncodedChunk(chunk).clone({
      timestamp: frameTime(frame, this.shape.fps),
      duration,
    });
    this.queue(() => this.track.add(packet, this.metadata));
  }

  private queue(step: () => Promise<void>): void {
    this.written = this.written.then(step);
    // The next frame meets any failure.
    this.written.catch(() => this.wake());
  }
}
