// The critique: what to measure, the measuring, and the rules. Safe to import in a page, a worker or Node.
export { critique, type Remark } from './critique';
export { dismissRemarks, overrulingIds, restoreRemarks, sortOutRemarks } from './dismissals';
export { type FoldedRemark, itemsOf } from './foldRemarks';
export { type FrameMeasures, measureFrame } from './measureFrame';
export { measureMelody, measureMix, type MixMeasures } from './measureMix';
export { type MeasuredFrame, planProbes, type Probe } from './planProbes';
export type { Measures, Rule } from './rule';
export { RULES } from './rules';
