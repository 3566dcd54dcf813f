export type { Soundtrack, WriteAt } from './streams';
export { evenUp } from './toI420';
export { type Film, writeMp4 } from './writeMp4';
export { writeWav } from './writeWav';
