import { need } from '../../basics/params/needs';
import { param } from '../../basics/params/spec';
import type { TakesInk } from '../../materials/sources/pictures/readPicture';

/** For a gesture whose `source` is a picture. */
export const TAKES_INK = param.choice<TakesInk>({
  label: 'Takes ink',
  help: 'Which parts of the picture. Left to itself, it finds a logo on its ground, and keeps a photograph whole.',
  options: { auto: 'Automatic', dark: 'Dark parts', light: 'Light parts', all: 'All that is opaque' },
  default: 'auto',
  stage: 'baked',
  needs: [need.given('source', 'Needs a picture.')],
});
