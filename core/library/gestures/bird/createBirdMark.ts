import { InstancedBufferGeometry, InstancedInterleavedBuffer, InterleavedBufferAttribute } from 'three';
import { boundsOf, padRect, type Rect, unionOf } from '../../../basics/math/affine';
import { inkShader } from '../../../engine/gpu/inkShader';
import { rectGeometry } from '../../../engine/gpu/resources';
import type { Mark } from '../../../engine/marks/mark';
import type { Moment } from '../../../scene/SceneNode';
import fragment from './bird.frag.glsl?raw';
import vertex from './bird.vert.glsl?raw';
import { type Dab, figureOf, MOST_DABS } from './figure';
import { flockAt } from './flight';
import { BIRD_KINDS } from './kinds';
import { type BirdSpecs, MOST_BIRDS } from './params';

const SHADER = inkShader([fragment], vertex);
const ATTRIBUTES = ['ends', 'bow', 'load'];
const FLOATS_PER_DAB = 4 * ATTRIBUTES.length;

function figuresAt(moment: Moment<BirdSpecs>): Dab[][] {
  return flockAt(moment).map((pose) => figureOf(BIRD_KINDS[moment.params.kind], pose));
}

function boxOf({ from, by, to, radius }: Dab): Rect {
  return padRect(boundsOf([from, by, to]), 3 * radius);
}

export function createBirdMark(): Mark<BirdSpecs> {
  const dabs = new InstancedInterleavedBuffer(
    new Float32Array(MOST_BIRDS * MOST_DABS * FLOATS_PER_DAB),
    FLOATS_PER_DAB,
  );
  const geometry = new InstancedBufferGeometry();
  geometry.setAttribute('position', rectGeometry([[0, -1, 1, 1]]).getAttribute('position'));
  ATTRIBUTES.forEach((name, index) => geometry.setAttribute(name, new InterleavedBufferAttribute(dabs, 4, 4 * index)));
  return {
    footprint: (moment) => figuresAt(moment).map((figure) => unionOf(figure.map(boxOf))),
    draw(moment, surface) {
      const all = figuresAt(moment).flat();
      all.forEach(({ from, by, to, radius, belly, density, dryness, grain }, index) =>
        dabs.set(
          [...from, ...to, ...by, radius, belly, density, dryness * moment.params.dryness, grain, 0],
          index * FLOATS_PER_DAB,
        ),
      );
      dabs.needsUpdate = true;
      geometry.instanceCount = all.length;
      surface.draw(SHADER, geometry, {});
    },
    dispose: () => geometry.dispose(),
  };
}
