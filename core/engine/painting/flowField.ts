import { cloudTile, standardise } from '../../basics/fields/cloudTile';
import { createRandom } from '../../basics/math/random';

export const FLOW_SIDE = 256;

const EDDIES = [[13, 1]] as const;
const CLOUDS = [
  [16, 1],
  [8, 0.6],
  [4, 0.33],
  [2, 0.17],
  [1, 0.09],
] as const;

/** RGBA floats: the curl of a smooth potential, which neither gathers nor thins ink, then two clouds. */
export function flowField(): Float32Array {
  const random = createRandom(1);
  const potential = cloudTile(FLOW_SIDE, EDDIES, random);
  const wrap = FLOW_SIDE - 1;
  const slope = (dx: number, dy: number): Float32Array =>
    standardise(
      potential.map((_, i) => {
        const at = (sign: number): number =>
          potential[((Math.floor(i / FLOW_SIDE) + sign * dy) & wrap) * FLOW_SIDE + ((i + sign * dx) & wrap)];
        return at(1) - at(-1);
      }),
    );
  const channels = [
    slope(0, 1),
    slope(-1, 0),
    cloudTile(FLOW_SIDE, CLOUDS, random),
    cloudTile(FLOW_SIDE, CLOUDS, random),
  ];
  return new Float32Array(4 * potential.length).map((_, i) => channels[i & 3][i >> 2]);
}
