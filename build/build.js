import { build } from 'vite';
import { CORE_BUNDLE } from './bundles.js';
import { buildApp } from './checkout.js';

await buildApp();
await build(CORE_BUNDLE);
