import { BufferAttribute, type BufferGeometry } from 'three';
import { inkShader } from '../../picture/gpu/inkShader';
import { rectGeometry } from '../../picture/gpu/resources';
import type { Uniforms } from '../../picture/gpu/Gpu';
import type { Mark, Moment } from '../../picture/mark';
import { scatterOf } from '../../picture/sheet/setting';
import { createWetMark } from '../../wet/createWetMark';
import type { WetBake } from '../../wet/packWetBake';
import wetInk from '../../wet/wetInk.glsl?raw';
import { inkReach } from './bakeBlot';
import blotFragment from './blot.frag.glsl?raw';
import { type Droplet, dropletBox } from './droplets';
import type { BlotSpecs } from './params';
import spatterFragment from './spatter.frag.glsl?raw';
import spatterVertex from './spatter.vert.glsl?raw';

export interface BlotBake {
  readonly spot: WetBake;
  readonly droplets: readonly Droplet[];
}

/** From the end of the beat. */
export const DRY_SECONDS = 4;

const SPOT = inkShader([wetInk, blotFragment]);
const SPATTER = inkShader([wetInk, spatterFragment], spatterVertex);
const CORNERS = 6;

function dropletGeometry(droplets: readonly Droplet[]): BufferGeometry {
  const centres = new Float32Array(2 * CORNERS * droplets.length);
  const builds = new Float32Array(3 * CORNERS * droplets.length);
  for (let corner = 0; corner < CORNERS * droplets.length; corner++) {
    const { x, y, radius, stretch, rank } = droplets[Math.floor(corner / CORNERS)];
    centres.set([x, y], 2 * corner);
    builds.set([radius, stretch, rank], 3 * corner);
  }
  return rectGeometry(droplets.map(dropletBox))
    .setAttribute('centre', new BufferAttribute(centres, 2))
    .setAttribute('build', new BufferAttribute(builds, 3));
}

function uniformsAt({ params, paper, seed }: Moment<BlotSpecs>): Uniforms {
  const { core, halo, feathering, rim, fringe, spatter } = params;
  const { thirst, tideLine, wicking } = paper;
  return {
    ...{ core, halo, feathering, rim, fringe, spatter, thirst, tideLine, wicking },
    inkReach: inkReach(paper),
    scatter: scatterOf(seed),
    drySeconds: DRY_SECONDS,
  };
}

/** Droplets are drawn apart from the bake, which keeps its grid fine and them sharp at any size. */
export function createBlotMark({ spot, droplets }: BlotBake): Mark<BlotSpecs> {
  const wet = createWetMark<BlotSpecs>(spot, SPOT, uniformsAt);
  const geometry = dropletGeometry(droplets);
  return {
    bytes: wet.bytes,
    footprint: (moment, isDamp) => [
      ...wet.footprint(moment, isDamp),
      ...droplets.filter(({ rank }) => rank < moment.params.spatter).map(dropletBox),
    ],
    draw(moment, surface) {
      wet.draw(moment, surface);
      surface.draw(SPATTER, geometry, uniformsAt(moment));
    },
    dispose() {
      wet.dispose();
      geometry.dispose();
    },
  };
}
