// What `moyun/picture` gives.
import '../../library';

export { Bakery } from '../../engine/baking/Bakery';
export { serveBakes } from '../../engine/baking/serveBakes';
export { Painter } from '../../engine/painting/Painter';
export type { View } from '../../scene/view';
