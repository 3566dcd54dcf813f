export type { Frame } from './frames';
export { gifStep, writeGif } from './gif/writeGif';
export { evenUp } from './I420';
export { type FilmParts, joinFilm } from './joinFilm';
export type { Soundtrack, WriteAt } from './streams';
export { writeMp4, writeWebm } from './writeFilm';
export { encodeOpus, writeAac, writeOpus, writeWav } from './writeSound';
