// Drawing frames: needs WebGL 2 and workers.
export { Bakery, type BakeryOptions } from '../baking/Bakery';
export { Oven } from '../baking/Oven';
export { serve, type WorkerScope } from '../baking/serve';
export { serveBakes } from '../baking/serveBakes';
export { type Camera, cameraAt } from '../camera/camera';
export { markOutline } from '../camera/markOutline';
export { checkSources, type SourceProblem } from '../sources/checkSources';
export { decodeShape } from '../sources/decodeShape';
export { cssFamily, withFontFile } from '../sources/fonts';
export { type DrawResult, Painter } from './Painter';
export type { View } from './scene/view';
export { Gpu, type Shader } from './gpu/Gpu';
export { dataTexture, matrixOf } from './gpu/resources';
