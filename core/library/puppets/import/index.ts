// Reads drawings. An entry of its own, so that only a worker and the command line carry the PSD library.
export { decodePng, encodePng } from './png';
export * from './readDrawing';
