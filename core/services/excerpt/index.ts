// Of a piece, only what some frames need: for the player to carry, and to tell whether frames are out of date.
export { excerptOf } from './excerptOf';
export { extentOf } from './extentOf';
export { packedSources, packGathered } from './gathered';
export { parkedBeats } from './parkedBeats';
