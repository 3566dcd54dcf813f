import { EncodedPacket } from 'mediabunny';
import { frameTime } from '../../basics/time/rates';
import { VP9_QUANTIZERS } from './chooseCodec';
import type { VideoShape } from './frames';
import { BT709_LIMITED, I420 } from './I420';

const MAX_WAITING_FRAMES = 3;
const MICROSECONDS = 1e6;

/** One WebCodecs encoder, with the planes that it is fed from and the packets that it has made. */
export class FrameEncoder {
  readonly planes: I420;
  /** In the order of decoding, for the caller to take. Each has the time of its frame, counted from the first fed in. */
  readonly packets: EncodedPacket[] = [];
  decoderConfig?: VideoDecoderConfig;
  private encoder: VideoEncoder;
  private framesIn = 0;
  private framesOut = 0;
  private failure?: Error;
  private wake = (): void => {};

  constructor(
    private readonly shape: VideoShape,
    private readonly config: VideoEncoderConfig,
  ) {
    this.planes = new I420(shape.width, shape.height);
    this.encoder = this.open();
  }

  /** Encodes the planes as they stand. Resolves once there is room for another frame. */
  async encode(keyFrame: boolean, isLossless = false): Promise<void> {
    if (this.failure) throw this.failure;
    const wasReclaimed = this.encoder.state === 'closed';
    if (wasReclaimed) this.encoder = this.open();
    const { fps, quality } = this.shape;
    const picture = new VideoFrame(this.planes.bytes, {
      format: 'I420',
      codedWidth: this.config.width,
      codedHeight: this.config.height,
      colorSpace: BT709_LIMITED,
      timestamp: Math.round(frameTime(this.framesIn++, fps) * MICROSECONDS),
      duration: Math.round(frameTime(1, fps) * MICROSECONDS),
    });
    const quantizer = isLossless ? 0 : VP9_QUANTIZERS[quality];
    const quantized = this.config.bitrateMode === 'quantizer' && { vp9: { quantizer } };
    this.encoder.encode(picture, { keyFrame: keyFrame || wasReclaimed, ...quantized });
    picture.close();
    while (this.encoder.encodeQueueSize > MAX_WAITING_FRAMES) await new Promise<void>((wake) => (this.wake = wake));
  }

  async finish(): Promise<void> {
    if (this.encoder.state !== 'closed') {
      await this.encoder.flush().catch((error) => Promise.reject(this.failure ?? error));
      this.encoder.close();
    }
    if (this.failure) throw this.failure;
    if (this.framesOut !== this.framesIn)
      throw new Error(`the video encoder lost ${this.framesIn - this.framesOut} frames`);
  }

  private open(): VideoEncoder {
    const encoder = new VideoEncoder({
      output: (chunk, metadata) => this.take(chunk, metadata),
      error: ({ name, message }) => {
        // A browser may take back an encoder that has stood idle, as through a long bake or mix.
        const isReclaimed = name === 'QuotaExceededError' && this.framesOut === this.framesIn;
        if (!isReclaimed) this.failure = new Error(`the video encoder failed: ${message}`);
        this.wake();
      },
    });
    encoder.addEventListener('dequeue', () => this.wake());
    encoder.configure(this.config);
    return encoder;
  }

  private take(chunk: EncodedVideoChunk, metadata?: EncodedVideoChunkMetadata): void {
    if (metadata?.decoderConfig) this.decoderConfig = { ...metadata.decoderConfig, colorSpace: BT709_LIMITED };
    this.framesOut++;
    this.packets.push(EncodedPacket.fromEncodedChunk(chunk));
  }
}
