// Drawing frames: needs WebGL 2 and workers.
import '../library';

export { Bakery, type BakeryOptions } from '../baking/Bakery';
export { BakeWorker } from '../baking/BakeWorker';
export { serve, type WorkerScope } from '../baking/serve';
export { serveBakes } from '../baking/serveBakes';
export type { View } from '../scene/view';
export { checkSources, type SourceProblem } from '../sources/checkSources';
export { decodeShape } from '../sources/decodeShape';
export { cssFamily, withFontFile } from '../sources/fonts';
export { type DrawResult, Painter } from './Painter';
export { Gpu, type Shader } from './gpu/Gpu';
export { dataTexture, matrixOf } from './gpu/resources';
