export const LIMITS = {
  fileBytes: 50_000_000,
  seconds: 30 * 60,
  beats: 5000,
  /** Groups within groups, and mattes of mattes. */
  nesting: 16,
  pigments: 1000,
  pigmentNameLength: 100,
  pixelsPerSide: 8192,
  minPixelsPerSide: 16,
  fps: 120,
  /** The shortest shot or beat. */
  minSeconds: 0.01,
} as const;
