// Drawing frames: needs WebGL 2 and workers.
import '../library';

export { Bakery } from '../engine/baking/Bakery';
export { BakeWorker } from '../engine/baking/BakeWorker';
export { serve, type WorkerScope } from '../engine/baking/serve';
export { serveBakes } from '../engine/workers/serveBakes';
export type { View } from '../scene/view';
export { checkSources, type SourceProblem } from '../services/preflight/checkSources';
export { decodeShape } from '../materials/sources/decodeShape';
export { cssFamily, withFontFile } from '../materials/type/fonts';
export { Painter } from '../engine/painting/Painter';
export { Gpu } from '../engine/gpu/Gpu';
export type { Shader } from '../engine/gpu/shader';
export { dataTexture, matrixOf } from '../engine/gpu/resources';
