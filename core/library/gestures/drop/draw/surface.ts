import type { Rect } from '../../../../basics/math/affine';
import { smoothstep } from '../../../../basics/math/scalar';
import { inkShader } from '../../../../engine/gpu/inkShader';
import type { Uniforms } from '../../../../engine/gpu/shader';
import type { Moment } from '../../../../scene/SceneNode';
import type { DropSpecs } from '../params';
import { fallSeconds, impactSeconds, RIPPLE_SECONDS } from '../timing';
import fragment from './surface.frag.glsl?raw';

export const SURFACE_SHADER = inkShader([fragment]);

/** The water line is the top of the mark's box, and the drop meets it in the middle. */
export const SURFACE_Y = -0.5;

const LINE_REACH = 1.3;
const LINE_HALF_HEIGHT = 0.024;
const RIPPLE_REACH = 0.62;
const RIPPLE_HALF_HEIGHT = 0.056;
const SPLASH_REACH = 0.04;
const FALL_HEIGHT = 0.3;
const DROP_RADIUS = 0.0155;
const DROP_DENSITY = 1.6;
/** The drop is smeared over this share of its fall, as by a shutter. */
const SHUTTER = 0.025;

function sinceImpact(moment: Moment<DropSpecs>): number {
  return Math.max(moment.time - impactSeconds(moment), -fallSeconds(moment));
}

/** Boxes that do not overlap, so that each can be drawn. */
export function surfaceRects(moment: Moment<DropSpecs>): Rect[] {
  const since = sinceImpact(moment);
  const hasLine = moment.params.waterLine > 0;
  const isStirred = since > -fallSeconds(moment) && since < RIPPLE_SECONDS;
  const band = (left: number, right: number, half: number): Rect => [left, SURFACE_Y - half, right, SURFACE_Y + half];
  if (!isStirred) return hasLine ? [band(-LINE_REACH, LINE_REACH, LINE_HALF_HEIGHT)] : [];
  const air: Rect = [
    -SPLASH_REACH,
    SURFACE_Y - FALL_HEIGHT - SPLASH_REACH,
    SPLASH_REACH,
    SURFACE_Y - RIPPLE_HALF_HEIGHT,
  ];
  const ends = [band(-LINE_REACH, -RIPPLE_REACH, LINE_HALF_HEIGHT), band(RIPPLE_REACH, LINE_REACH, LINE_HALF_HEIGHT)];
  return [air, band(-RIPPLE_REACH, RIPPLE_REACH, RIPPLE_HALF_HEIGHT), ...(hasLine ? ends : [])];
}

export function surfaceUniforms(moment: Moment<DropSpecs>): Uniforms {
  const since = sinceImpact(moment);
  const fallen = Math.min(1 + since / fallSeconds(moment), 2);
  // It gathers as it starts to fall, in case that is within the frame.
  const gathered = smoothstep(0, 0.35, fallen);
  const height = DROP_RADIUS + FALL_HEIGHT * (1 - fallen * fallen);
  return {
    surfaceY: SURFACE_Y,
    lineReach: LINE_REACH,
    rippleReach: RIPPLE_REACH,
    rippleSeconds: RIPPLE_SECONDS,
    waterLine: moment.params.waterLine,
    sinceImpact: since,
    bead: [height, DROP_RADIUS * gathered, FALL_HEIGHT * fallen * SHUTTER, DROP_DENSITY * gathered],
    scatter: (moment.seed % 997) / 997,
  };
}
