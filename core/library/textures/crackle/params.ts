import { share, tone } from '../commonParams';

export const CRACKLE_PARAMS = {
  density: share('Density', 0.4, 'How closely the main cracks divide the glaze.'),
  thickness: share('Thickness', 0.45, 'How wide the main cracks have opened.'),
  fine: share('Fine cracks', 0.6, 'How closely a second, finer network fills the cells.'),
  depth: share('Depth', 0.55, 'How thick the glaze is: a deep one shows the wall of each crack.'),
  gloss: share('Gloss', 0.45, 'How much light the glaze reflects.'),
  tone: tone(0.5),
  irregularity: share('Irregularity', 0.5, 'How much the cracks curve and swell, and the glaze clouds.'),
  chips: share('Chips', 0.5, 'How many slivers have broken away beside the main cracks.'),
  age: share('Age', 0.4, 'How much stain has seeped from the cracks, and how many specks show.'),
};

export type CrackleSpecs = typeof CRACKLE_PARAMS;
