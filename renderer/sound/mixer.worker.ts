import { serveMixer } from '@moyun/core/sound';

serveMixer(self);
