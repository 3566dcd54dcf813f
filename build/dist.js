// npm run dist [-- --installers] [--output FOLDER]: the unpacked app for this system, or its installers.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { fail, prepareCheckout, ROOT } from './checkout.js';
import settings from './electron-builder.js';

/** The Electron that brought the fuse for file addresses. */
const FILE_FUSE_SINCE = 29;
const LEFT_OUT = ['core', 'types', 'built-from.txt'].map((name) => path.join(ROOT, 'dist', name));

/** For a binary that is here already, in place of the download. */
function fromFolder(electronDist) {
  const electronVersion = readFileSync(path.join(electronDist, 'version'), 'utf8').trim();
  console.error(`Packing Electron ${electronVersion} from ELECTRON_OVERRIDE_DIST_PATH.`);
  const electronFuses = { ...settings.electronFuses };
  if (parseInt(electronVersion) < FILE_FUSE_SINCE) delete electronFuses.grantFileProtocolExtraPrivileges;
  return { electronDist, electronVersion, electronFuses };
}

/** The app gets a manifest with no dependencies: every library is inside its bundles. */
function stageApp(folder) {
  for (const name of ['dist', 'assets/examples', 'LICENSE']) {
    cpSync(path.join(ROOT, name), path.join(folder, name), {
      recursive: true,
      filter: (file) => !LEFT_OUT.includes(file),
    });
  }
  const { name, productName, version, description, license, main } = JSON.parse(
    readFileSync(path.join(ROOT, 'package.json'), 'utf8'),
  );
  // A .deb insists on a home page, which a workflow knows and a clone does not.
  const manifest = {
    name,
    productName,
    version,
    description,
    license,
    main,
    author: productName,
    // Linux desktops match the window, its icon and its progress bar to the launcher by this.
    desktopName: `${name}.desktop`,
    homepage: process.env.MOYUN_HOMEPAGE,
  };
  writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest));
}

const { values } = parseArgs({ options: { installers: { type: 'boolean' }, output: { type: 'string' } } });
const output = values.output ? path.resolve(process.env.INIT_CWD ?? '.', values.output) : path.join(ROOT, 'release');
const app = mkdtempSync(path.join(tmpdir(), 'moyun-app-'));
process.on('exit', () => rmSync(app, { recursive: true }));
await prepareCheckout();
stageApp(app);
const { build } = await import('electron-builder');
const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
const config = { ...settings, directories: { app, output }, ...(override && fromFolder(override)) };
await build({ projectDir: ROOT, dir: !values.installers, config, publish: 'never' }).catch(({ message }) =>
  fail(message),
);
