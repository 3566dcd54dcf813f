// Working on marks by hand. As with the other edits, each gives a new piece, or the same one if nothing changes.
export * from './alignMarks';
export { addRoute, moveRowStep, rowOf } from './courseEdits';
export * from './cameraEdits';
export * from './layoutEdits';
export { linesThrough, type MarkPath, markPath, pathParamsOf, type PointAddress, spotOn } from './markPath';
export { type Axis, carryMarks, flipMarks, type Movement, moveMarks, stretchMark } from './moveMarks';
export { hasPoses, movePivot } from './movePivot';
export { MAX_PRESSURE, splicePath } from './pathEdits';
export * from './trail';
