// Runs a TypeScript file that imports core, whose shaders only Vite can load: node e2e/lab/run.js FILE [ARGUMENTS]
import { resolve } from 'node:path';
import { runnerImport } from 'vite';

const [file] = process.argv.splice(2, 1);
const { module } = await runnerImport(resolve(file), { configFile: false, logLevel: 'error' });
await module.default(process.argv.slice(2));
