import { serve, type WorkerScope } from '@moyun/core/picture';
import { paintSwatch } from './paintSwatch';
import type { SwatchRequest } from './swatch';

serve(self as WorkerScope<SwatchRequest>, paintSwatch);
