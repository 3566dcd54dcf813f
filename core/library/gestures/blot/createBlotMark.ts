import { BufferAttribute, type BufferGeometry } from 'three';
import { scatterOf } from '../../../basics/math/random';
import { smoothstep } from '../../../basics/math/scalar';
import { contactTable } from '../../../basics/time/contactTable';
import { shareWhenReached } from '../../../basics/time/curve';
import { inkShader } from '../../../engine/gpu/inkShader';
import { rectGeometry } from '../../../engine/gpu/resources';
import type { Uniforms } from '../../../engine/gpu/shader';
import { shaderVariants } from '../../../engine/gpu/shaderVariants';
import { createWetMark } from '../../../engine/marks/createWetMark';
import type { Mark } from '../../../engine/marks/mark';
import type { WetBake } from '../../../materials/water/packWetBake';
import wetInk from '../../../materials/water/wetInk.glsl?raw';
import wetSteps from '../../../materials/water/wetSteps.glsl?raw';
import type { BeatFacts } from '../../../scene/behaviour';
import type { Moment } from '../../../scene/SceneNode';
import { inkReach, WATER_REACH } from './bakeBlot';
import blotFragment from './blot.frag.glsl?raw';
import { type Droplet, dropletBox } from './droplets';
import finerVeins from './finerVeins.glsl?raw';
import type { BlotSpecs } from './params';
import spatterFragment from './spatter.frag.glsl?raw';
import spatterVertex from './spatter.vert.glsl?raw';
import { wettedArea } from './wettedArea';

export interface BlotBake {
  readonly spot: WetBake;
  readonly droplets: readonly Droplet[];
}

/** From the end of the beat. */
export const DRY_SECONDS = 4;

const spotShader = shaderVariants<'isEnlarged'>((constants) =>
  inkShader([constants, wetInk, wetSteps, finerVeins, blotFragment]),
);
/** Finer veins show only above this size, so smaller blots get a shorter shader. */
const ENLARGED_SIZE = 0.84;
const SPATTER = inkShader([wetSteps, spatterFragment], spatterVertex);
const CORNERS = 6;
/** The progress at which the drop touches the paper, and how long it takes to flatten there. */
const LANDED = 0.002;
const LANDING_SECONDS = 0.05;

/** Seconds into the beat; Infinity for a curve that never moves. */
export function landsAt({ duration, curve }: Pick<BeatFacts, 'duration' | 'curve'>): number {
  return duration * shareWhenReached(curve, LANDED);
}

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

function spreading({ time, duration, curve }: Moment<BlotSpecs>): { sinceLanding: number; spread: number } {
  const sinceLanding = time - Math.min(landsAt({ duration, curve }), time + 1);
  // Eased, so that a curve that ends at speed still brings the front to rest.
  const eased = 1 - (1 - contactTable(curve).reachedBy(time / duration)) ** 1.5;
  return { sinceLanding, spread: eased * smoothstep(0, LANDING_SECONDS, sinceLanding) };
}

function uniformsAt(moment: Moment<BlotSpecs>): Uniforms {
  const { params, paper, seed, time, duration } = moment;
  const { core, halo, feathering, rim, fringe, spatter } = params;
  const { thirst, tideLine, wicking } = paper;
  const { sinceLanding, spread } = spreading(moment);
  return {
    ...{ core, halo, feathering, rim, fringe, spatter, thirst, tideLine, wicking },
    isColoured: params.pigment !== 'ink',
    inkReach: inkReach(paper),
    waterReach: WATER_REACH,
    scatter: scatterOf(seed),
    drySeconds: DRY_SECONDS,
    sinceLanding,
    spread,
    parted: smoothstep(0.12, 0.85, spread),
    drying: (time - duration) / DRY_SECONDS,
  };
}

/** Droplets are drawn apart from the bake, which keeps its grid fine and them sharp at any size. */
export function createBlotMark({ spot, droplets }: BlotBake): Mark<BlotSpecs> {
  const within = wettedArea(spot);
  const wet = createWetMark<BlotSpecs>(spot, {
    shaderAt: ({ params }) => spotShader({ isEnlarged: params.size > ENLARGED_SIZE }),
    uniformsAt,
    areaAt: (moment) => within(WATER_REACH * inkReach(moment.paper) * spreading(moment).spread),
  });
  const geometry = dropletGeometry(droplets);
  const thrown = ({ params }: Moment<BlotSpecs>): Droplet[] => droplets.filter(({ rank }) => rank < params.spatter);
  return {
    bytes: wet.bytes,
    footprint: (moment) => [...wet.footprint(moment), ...thrown(moment).map(dropletBox)],
    draw(moment, surface) {
      wet.draw(moment, surface);
      geometry.setDrawRange(0, CORNERS * thrown(moment).length);
      surface.draw(SPATTER, geometry, uniformsAt(moment));
    },
    dispose() {
      wet.dispose();
      geometry.dispose();
    },
  };
}
