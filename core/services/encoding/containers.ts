import { Mp4OutputFormat, type OutputFormat, WebMOutputFormat } from 'mediabunny';

/** An MP4 has its index at the front, so that it plays as it downloads. Each track must say how long it may get. */
export function containerFor(format: 'mp4' | 'webm'): OutputFormat {
  return format === 'mp4' ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat();
}
