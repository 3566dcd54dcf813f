import { Vector3 } from 'three';
import type { Random } from '../../../../basics/math/random';
import { TAU } from '../../../../basics/math/scalar';

/** A plane wave that pushes at right angles to its own direction, so a sum of them squeezes no water. */
export interface Wave {
  readonly across: Vector3;
  readonly phase: number;
  readonly push: Vector3;
}

export function randomWaves(random: Random, count: number, frequency: number, speed = 1): Wave[] {
  const direction = (): Vector3 => new Vector3(random(-1, 1), random(-1, 1), random(-1, 1)).normalize();
  return Array.from({ length: count }, () => {
    const fineness = random(0.6, 1.6);
    const across = direction().multiplyScalar(frequency * fineness);
    const push = direction().cross(across);
    return { across, phase: random(0, TAU), push: push.setLength(speed / fineness) };
  });
}

/** Smooth noise with a deviation of about 0.7. */
export function waveNoise(waves: readonly Wave[], x: number, y: number, z: number): number {
  let sum = 0;
  for (const { across, phase } of waves) sum += Math.sin(across.x * x + across.y * y + across.z * z + phase);
  return sum / Math.sqrt(waves.length);
}
