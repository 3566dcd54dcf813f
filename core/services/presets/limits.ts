export const MAX_PRESET_BYTES = 2_000_000;
