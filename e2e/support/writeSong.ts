import { execFileSync } from 'node:child_process';

/** Six seconds with a struck tone every 1.25 s from 0.61 s, which is between frames. */
export function writeSong(file: string) {
  const tone = "aevalsrc='gte(t,0.61)*0.6*sin(2*PI*660*t)*exp(-9*mod(t-0.61,1.25))':d=6";
  execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', tone, file]);
}
