import { EncodedVideoPacketSource, type VideoCodec } from 'mediabunny';
import { Tiles } from '../../basics/fields/Tiles';
import { frameTime } from '../../basics/time/rates';
import { FrameEncoder } from './FrameEncoder';
import { type Frame, frameOf, type VideoShape } from './frames';
import { MACROBLOCK_PIXELS } from './I420';
import { KEYFRAME_SECONDS, Stirrer, WARM_UP_FRAMES } from './keepGrain';

/** Feeds frames to a film's video track, converting only the blocks that changed. */
export class VideoTrack {
  readonly source: EncodedVideoPacketSource;
  private readonly colour: FrameEncoder;
  private readonly alpha?: FrameEncoder;
  private readonly stirrer?: Stirrer;
  private readonly warmUpFrames: number;
  /** Counted from the first frame of the film, so warm-up frames are below zero. */
  private nextIn: number;

  constructor(
    private readonly shape: VideoShape & { readonly hasAlpha?: boolean },
    codec: VideoCodec,
    config: VideoEncoderConfig,
  ) {
    this.source = new EncodedVideoPacketSource(codec);
    this.colour = new FrameEncoder(shape, config);
    if (shape.hasAlpha) this.alpha = new FrameEncoder(shape, config);
    const isOpenH264 = codec === 'avc' && config.hardwareAcceleration === 'prefer-software';
    if (isOpenH264) this.stirrer = new Stirrer(shape.width, shape.height);
    const seeksBitrate = config.hardwareAcceleration === 'prefer-software' && config.bitrateMode !== 'quantizer';
    this.warmUpFrames = seeksBitrate ? WARM_UP_FRAMES : 0;
    this.nextIn = -this.warmUpFrames;
  }

  /** Resolves once the encoders and the disk have room for another frame. */
  async add(frame: Frame): Promise<void> {
    do await this.encode(frame);
    while (this.nextIn <= 0);
    await this.writePackets();
  }

  async finish(): Promise<void> {
    await Promise.all([this.colour.finish(), this.alpha?.finish()]);
    await this.writePackets();
  }

  private async encode({ rgba, changed }: Frame): Promise<void> {
    const { colour, alpha, stirrer } = this;
    const { width, height, fps } = this.shape;
    const isKey = this.nextIn++ % Math.ceil(KEYFRAME_SECONDS * fps) === 0;
    const blocks = new Tiles(width, height, MACROBLOCK_PIXELS);
    for (const box of isKey ? [[0, 0, width, height] as const] : changed) blocks.add(box);
    for (const run of stirrer?.next(blocks.runs()) ?? blocks.runs()) {
      colour.planes.setColour(rgba, run, stirrer?.roundings);
      alpha?.planes.setAlpha(rgba, run);
    }
    // An empty frame must keep no ghost of the ink before it.
    await Promise.all([colour.encode(isKey), alpha?.encode(isKey, alpha.planes.isClear)]);
  }

  private async writePackets(): Promise<void> {
    const { colour, alpha } = this;
    const { fps } = this.shape;
    while (colour.packets.length && (!alpha || alpha.packets.length)) {
      const [packet, matte] = [colour.packets.shift()!, alpha?.packets.shift()];
      const frame = frameOf(packet, fps) - this.warmUpFrames;
      if (frame < 0) continue;
      const timed = packet.clone({
        timestamp: frameTime(frame, fps),
        duration: frameTime(1, fps),
        type: matte?.type === 'delta' ? 'delta' : packet.type,
        sideData: { alpha: matte?.data },
      });
      await this.source.add(timed, { decoderConfig: colour.decoderConfig });
    }
  }
}
