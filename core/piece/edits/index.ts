// Each edit returns a new piece, or the same one if nothing changes. A number is brought within its range;
// any other value that a file could not hold is refused, and changes nothing.
export * from './beatEdits';
export * from './paramEdits';
export * from './pieceEdits';
export * from './shotEdits';
export { type Clipping, copyItems, readClipping } from './items/clipping';
export * from './items/deleteItems';
export * from './items/flagItems';
export { movableItems, moveItems } from './items/moveItems';
export * from './items/pasteClipping';
export * from './items/pieceItems';
export * from './items/ripple';
export { type Edge, trimItem } from './items/trimItem';
export * from './resourceEdits';
