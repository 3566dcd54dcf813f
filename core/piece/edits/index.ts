// Each edit returns a new piece, or the same one if nothing changes. A number is brought within its range;
// any other value that a file could not hold is refused, and changes nothing.
export * from './beatEdits';
export * from './fitGroups';
export { setFollow, stopFollowing } from './followEdits';
export * from './matteEdits';
export * from './paramEdits';
export * from './pieceEdits';
export * from './pigmentEdits';
export * from './shotEdits';
export * from './shotBeats';
export { restackBeats, stackIn } from './stacking';
export * from './resourceEdits';
export { outermostBeats, withHeld } from '../kin';
