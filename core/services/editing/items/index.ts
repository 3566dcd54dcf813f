// Edits of whatever is selected on the timeline. As with every edit, one that changes nothing gives back the same piece.
export { type Clipping, copyItems, readClipping } from './clipping';
export * from './deleteItems';
export * from './flagItems';
export { movableItems, moveItems } from './moveItems';
export * from './pasteClipping';
export * from './pieceItems';
export * from './ripple';
export { type Edge, trimItem } from './trimItem';
export * from './strikes';
