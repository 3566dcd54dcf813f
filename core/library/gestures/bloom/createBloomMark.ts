import { padRect, type Rect } from '../../../basics/math/affine';
import { createRandom, hashSeed } from '../../../basics/math/random';
import { mix, smoothstep } from '../../../basics/math/scalar';
import { inkShader } from '../../../engine/gpu/inkShader';
import { rectGeometry } from '../../../engine/gpu/resources';
import type { Shader } from '../../../engine/gpu/shader';
import type { Mark } from '../../../engine/marks/mark';
import type { Moment } from '../../../scene/SceneNode';
import { blossomAt } from './blossom';
import currentFragment from './current.frag.glsl?raw';
import currentVertex from './current.vert.glsl?raw';
import lobe from './lobe.frag.glsl?raw';
import type { BloomSpecs } from './params';
import petal from './petal.frag.glsl?raw';
import { boxesOf, HEAD_REACH, type Plume, spineOf } from './plume';
import plumeParts from './plume.glsl?raw';
import plumeVertex from './plume.vert.glsl?raw';

const CURRENT: Shader = { vertex: currentVertex, fragment: currentFragment };
const PETAL = inkShader([plumeParts, petal], plumeVertex);
const LOBE = inkShader([plumeParts, lobe], plumeVertex);

export const LINGER_SECONDS = 4;
/** The share of its growth that runs on the clock, not the curve, so that it eases to rest whatever the curve. */
const LINGER_SHARE = 0.08;
const APPEAR_SECONDS = 0.2;
/** The furthest that the strongest current carries ink, in mark units. */
const FULL_CARRY = 0.11;
/** Covers what is drawn past a plume's boxes: lumps, and lines widened to a pixel. */
const SLACK = 0.004;
/** The square of water whose current is traced, in mark units and in cells. */
export const WATER_SIDE = 1.7;
const WATER_CELLS = 192;
const STRIP = { columns: 3, headRows: 4, trailRows: 6 };

/** Cells from -1 to 1 across, with the head from -1 to 0 and the trail from 0 to 1. */
function stripCells(): Rect[] {
  const { columns, headRows, trailRows } = STRIP;
  const across = (column: number): number => (2 * column) / columns - 1;
  const along = (row: number): number => (row - headRows) / (row < headRows ? headRows : trailRows);
  return Array.from({ length: columns * (headRows + trailRows) }, (_, cell) => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    return [across(column), along(row), across(column + 1), along(row + 1)];
  });
}

function stateAt({ params, seed, time, duration, progress }: Moment<BloomSpecs>): {
  plumes: Plume[];
  lingered: number;
  carry: number;
} {
  const lingered = 1 - (1 - time / (duration + LINGER_SECONDS)) ** 2;
  const growth = progress * mix(1, lingered, LINGER_SHARE);
  const carry = FULL_CARRY * params.current * progress * mix(0.6, 1, lingered);
  return { plumes: blossomAt(params, seed, growth), lingered, carry };
}

/** Traces the water back through the current once a frame, then draws each plume where its ink has got to. */
export function createBloomMark(): Mark<BloomSpecs> {
  const whole = rectGeometry([[-1, -1, 1, 1]]);
  const strip = rectGeometry(stripCells());
  return {
    footprint(moment) {
      const { plumes, carry } = stateAt(moment);
      return plumes.flatMap(boxesOf).map((box) => padRect(box, carry + SLACK));
    },
    draw(moment, surface) {
      const { plumes, lingered, carry } = stateAt(moment);
      const random = createRandom(hashSeed(moment.seed, 'current'));
      const target = surface.gpu.target('current', { width: WATER_CELLS, height: WATER_CELLS });
      const uniforms = {
        flowMap: surface.flowMap,
        waterSide: WATER_SIDE,
        scatter: [random(), random() - 0.03 * lingered],
        carry,
      };
      surface.gpu.draw({ target, shader: CURRENT, geometry: whole, uniforms });

      const shown = smoothstep(0, APPEAR_SECONDS, moment.time);
      for (const plume of plumes) {
        const { head, radius, rootWidth, neckWidth, roll, grain } = plume;
        const { axis, behind, aside } = spineOf(plume);
        surface.draw(plume.form === 'lobe' ? LOBE : PETAL, strip, {
          currentMap: target.texture,
          waterSide: WATER_SIDE,
          headReach: HEAD_REACH,
          ...{ head, axis, radius, behind, aside, rootWidth, neckWidth, roll, grain },
          ink: shown * plume.ink,
          ...(plume.form === 'lobe'
            ? { tilt: plume.tilt, trailInk: shown * plume.trailInk }
            : { stemness: Number(plume.form === 'stem') }),
        });
      }
    },
    dispose() {
      for (const resource of [whole, strip]) resource.dispose();
    },
  };
}
