import { build } from 'vite';
import { LIBRARY_BUNDLE, LIBRARY_ENTRIES } from './bundles.js';
import { buildApp } from './checkout.js';
import { declareTypes } from './declareTypes.js';

await buildApp();
await build(LIBRARY_BUNDLE);
await declareTypes(LIBRARY_ENTRIES);
