// Tone prints a banner as it loads unless this is already set, hence a module of its own.
Object.assign(globalThis, { TONE_SILENCE_LOGGING: true });
