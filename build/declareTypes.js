import path from 'node:path';
import { build } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { ROOT } from './checkout.js';

/** A kind of resource adds its table to `ResourceTypes` by that file's path, which a bundle no longer has. */
const augmentMainEntry = {
  name: 'augment-main-entry',
  transform: {
    filter: { id: /resourceKind\.d\.ts$/ },
    handler: (code) => code.replace(/declare module '[^']+'/, "declare module 'moyun'"),
  },
};

/** Writes the type declarations of the library's entries. Users must have the packages that they import: only zod. */
export function declareTypes(input) {
  const compiler = dts({
    cwd: ROOT,
    emitDtsOnly: true,
    sideEffects: true,
    compilerOptions: { stripInternal: true, noCheck: true },
  });
  return build({
    cwd: ROOT,
    input,
    external: (id, importer) => Boolean(importer) && !id.startsWith('.') && !path.isAbsolute(id),
    plugins: [augmentMainEntry, compiler],
    checks: { pluginTimings: false },
    output: { dir: 'dist/types', cleanDir: true },
  });
}
