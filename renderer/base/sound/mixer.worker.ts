import { serveMixer } from '@moyun/core/sound/worker';

serveMixer(self);
