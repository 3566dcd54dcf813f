declare module 'ogv/dist/ogv-decoder-audio-vorbis-wasm.js' {
  /** Each call answers before it returns. */
  interface VorbisDecoder {
    /** The channels of the last packet. */
    readonly audioBuffer: Float32Array<ArrayBuffer>[];
    init(done: () => void): void;
    processHeader(packet: Uint8Array, done: (isRead: number) => void): void;
    processAudio(packet: Uint8Array, done: (isDecoded: number) => void): void;
  }

  export default function createDecoder(options: { locateFile(): string }): Promise<VorbisDecoder>;
}
