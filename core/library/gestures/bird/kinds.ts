import type { BirdSpecs } from './params';

/** Lengths are shares of the wingspan. */
export interface BirdKind {
  readonly beatsPerSecond: number;
  /** The wing from front to back. */
  readonly chord: number;
  /** How far back the outer wing is swept, in radians. */
  readonly sweep: number;
  /** The share of a wing's length that lies before the wrist. */
  readonly arm: number;
  readonly girth: number;
  readonly neck: number;
  readonly beak: number;
  readonly tail: number;
  /** How far apart the two strokes of the tail end. */
  readonly fork: number;
  readonly legs: number;
  /** How far it flies into the picture for each length across it: a long neck needs a side view. */
  readonly away: number;
  /** How far it shows its back while beating, in radians: narrow wings vanish from the side. */
  readonly lean: number;
}

export const BIRD_KINDS: Record<BirdSpecs['kind']['default'], BirdKind> = {
  gull: {
    beatsPerSecond: 1.6,
    chord: 0.105,
    sweep: 0.42,
    arm: 0.42,
    girth: 0.036,
    neck: 0.05,
    beak: 0.05,
    tail: 0.12,
    fork: 0.025,
    legs: 0,
    away: 1.1,
    lean: 0.22,
  },
  goose: {
    beatsPerSecond: 1.5,
    chord: 0.14,
    sweep: 0.3,
    arm: 0.42,
    girth: 0.044,
    neck: 0.2,
    beak: 0.05,
    tail: 0.11,
    fork: 0.02,
    legs: 0,
    away: 0.6,
    lean: 0.2,
  },
  egret: {
    beatsPerSecond: 1.1,
    chord: 0.18,
    sweep: 0.12,
    arm: 0.48,
    girth: 0.043,
    neck: 0.11,
    beak: 0.11,
    tail: 0.08,
    fork: 0.02,
    legs: 0.33,
    away: 0.5,
    lean: 0.2,
  },
  swallow: {
    beatsPerSecond: 2.8,
    chord: 0.11,
    sweep: 0.72,
    arm: 0.27,
    girth: 0.042,
    neck: 0.02,
    beak: 0.03,
    tail: 0.33,
    fork: 0.085,
    legs: 0,
    away: 0.55,
    lean: 0.95,
  },
};
