import { build } from 'vite';
import { LIBRARY_BUNDLE, LIBRARY_ENTRIES } from './bundles.js';
import { buildApp } from './checkout.js';
import { declareTypes } from './declareTypes.js';

// The compiler works in a process of its own, beside the builds.
await Promise.all([declareTypes(LIBRARY_ENTRIES), buildApp().then(() => build(LIBRARY_BUNDLE))]);
