// Working on marks by hand. As with the other edits, each gives a new piece, or the same one if nothing changes.
export * from './arrangeForLayout';
export * from './layoutEdits';
export { linesThrough, type MarkPath, markPath, type PointAddress, spotOn } from './markPath';
export { carryMarks, moveMarks } from './moveMarks';
export { MAX_PRESSURE, splicePath } from './pathEdits';
