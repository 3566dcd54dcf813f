// Edits of groups, and of many beats at once. As with every edit, one that changes nothing gives back the same piece.
export * from './arrangeForLayout';
export * from './drawings';
export { groupBeats } from './groupBeats';
export { withShapesKept } from '../folding/keepShapes';
export { type Loss } from '../folding/inherit';
export * from './placeBeats';
export * from './spreadInTime';
export { ungroup, ungroupingLosses } from './ungroup';
