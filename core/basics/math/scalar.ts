export const TAU = 2 * Math.PI;

export function clamp(value: number, low = 0, high = 1): number {
  return value < low ? low : value > high ? high : value;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Eases from 0 at `from` to 1 at `to`. Unlike GLSL's, the edges may come in either order. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from));
  return share * share * (3 - 2 * share);
}

/** `Math.hypot` guards against overflow, which makes it several times slower in a per-cell loop. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** The same direction, between -π and π. */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.round(angle / TAU);
}
