import { serveMixer } from './mixerLink';

serveMixer(self);
