// Working on marks by hand. As with the other edits, each gives a new piece, or the same one if nothing changes.
export { frameExtent } from '../camera/sheetSpace';
export * from './layoutEdits';
export * from './markPath';
export * from './moveMarks';
export * from './paintStroke';
export * from './pathEdits';
export * from './pressure';
export * from './stagedMarks';
