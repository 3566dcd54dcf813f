import { BufferAttribute, type BufferGeometry, PlaneGeometry } from 'three';
import type { Rect } from '../../../basics/math/affine';
import { createRandom } from '../../../basics/math/random';
import { inkShader } from '../../../engine/gpu/inkShader';
import { rectGeometry } from '../../../engine/gpu/resources';
import type { Shader } from '../../../engine/gpu/shader';
import type { Mark } from '../../../engine/marks/mark';
import type { BeatFacts } from '../../../scene/behaviour';
import banksFragment from './banks.frag.glsl?raw';
import banksVertex from './banks.vert.glsl?raw';
import { driftedBy } from './drift';
import fragment from './mist.frag.glsl?raw';
import type { MistSpecs } from './params';

const BANKS: Shader = { vertex: banksVertex, fragment: banksFragment };
const ON_SHEET = inkShader([fragment]);
/** Fog has no detail finer than these cells; the paper's tooth, added at full size, keeps it sharp. */
const CELLS = { width: 480, height: 96 };
const GRID = { columns: 56, rows: 8 };
/** Alternate banks lie to either side, so that the band steps across the picture. */
const STAGGER = [1, -0.6, 0.6, -1];

export function bandOf({ params }: BeatFacts<MistSpecs>): Rect {
  return [-0.5, -params.height / 2, 0.5, params.height / 2];
}

/** A grid over the unit square about the origin, as a `vec2 position`. */
function bandGrid(): BufferGeometry {
  const plane = new PlaneGeometry(1, 1, GRID.columns, GRID.rows).deleteAttribute('normal').deleteAttribute('uv');
  const corners = Float32Array.from(plane.getAttribute('position').array).filter((_, i) => i % 3 < 2);
  return plane.setAttribute('position', new BufferAttribute(corners, 2));
}

export function createMistMark(): Mark<MistSpecs> {
  const grid = bandGrid();
  return {
    footprint: (moment) => [bandOf(moment)],
    draw(moment, surface) {
      const { params, seed, time, duration, progress } = moment;
      const { height, cover, wisps, billow, softness, shadow, drift } = params;
      const random = createRandom(seed);
      const scatter = [random(), random()];
      const side = random() < 0.5 ? -1 : 1;
      const uniforms = {
        flowMap: surface.flowMap,
        ...{ scatter, height, cover, wisps, billow, softness, shadow },
        gathered: progress,
        drifted: driftedBy(time, duration, drift),
        middles: STAGGER.map((step) => side * step * random(0.04, 0.2)),
      };
      const target = surface.gpu.target('mist', CELLS);
      surface.gpu.draw({ target, shader: BANKS, geometry: grid, uniforms });
      const band = rectGeometry([bandOf(moment)]);
      surface.draw(ON_SHEET, band, { banksMap: target.texture, height });
      band.dispose();
    },
    dispose: () => grid.dispose(),
  };
}
