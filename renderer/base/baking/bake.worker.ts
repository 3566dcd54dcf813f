import { serveBakes, type WorkerScope } from '@moyun/core/picture';

serveBakes(self as WorkerScope);
