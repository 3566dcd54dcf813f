import { fail, prepareCheckout, ROOT, run } from './checkout.js';

await prepareCheckout();
const { default: which } = await import('which');
const { hasDisplay, installWithApt, obtainBrowser, obtainElectron } = await import('../dist/node/setUp.cjs');

const has = (program) => Boolean(which.sync(program, { nothrow: true }));
const tool = (script, ...args) => [process.execPath, [`node_modules/${script}`, ...args]];

const FFMPEG_COMMANDS = { darwin: 'brew install ffmpeg', win32: 'winget install Gyan.FFmpeg' };
const VIRTUAL_SCREEN = '-screen 0 1600x1000x24';

await obtainBrowser().catch(({ message }) => fail(message));
if (!(has('ffprobe') && has('ffmpeg')) && !installWithApt('ffmpeg')) {
  const command = FFMPEG_COMMANDS[process.platform] ?? 'sudo apt-get install -y ffmpeg';
  fail(`the tests inspect exported files with ffprobe and ffmpeg, which are not installed. Run:\n  ${command}`);
}

const needsVirtualScreen = !hasDisplay() && has('xvfb-run') && has('xauth');
const canShowWindows = hasDisplay() || needsVirtualScreen;
if (!canShowWindows || !obtainElectron(ROOT)) {
  const reason = canShowWindows ? 'Electron could not be downloaded' : 'there is no display and no xvfb-run';
  if (process.env.MOYUN_REQUIRE_ELECTRON) fail(`the Electron tests must run, but ${reason}`);
  console.error(`The Electron tests are skipped, because ${reason}. The studio is tested in a headless browser.`);
}

run(...tool('eslint/bin/eslint.js', '.'));
run(...tool('typescript/bin/tsc'));
run(...tool('vitest/vitest.mjs', 'run'));
const [node, playwright] = tool('@playwright/test/cli.js', 'test', ...process.argv.slice(2));
if (needsVirtualScreen) run('xvfb-run', ['--auto-servernum', `--server-args=${VIRTUAL_SCREEN}`, node, ...playwright]);
else run(node, playwright);
