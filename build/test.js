import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { fail, prepareCheckout, ROOT, run } from './checkout.js';

await prepareCheckout();
const { default: which } = await import('which');
const { hasDisplay, installWithApt, obtainBrowser, obtainElectron } = await import('../dist/node/setUp.cjs');

const isLong = process.argv.includes('--long');
const filters = process.argv.slice(2).filter((word) => word !== '--long');

const has = (program) => Boolean(which.sync(program, { nothrow: true }));
const tool = (script, ...args) => [process.execPath, [`node_modules/${script}`, ...args]];

/** Runs a check in the processor time that the tests leave unused, and says whether it passed. */
async function checkMeanwhile([program, args]) {
  const child = spawn(program, args, { cwd: ROOT, stdio: ['ignore', 'inherit', 'inherit'] });
  setPriority(child.pid, constants.priority.PRIORITY_LOW);
  process.on('exit', () => child.kill());
  const [status] = await once(child, 'exit');
  return status === 0;
}

const FFMPEG_COMMANDS = { darwin: 'brew install ffmpeg', win32: 'winget install Gyan.FFmpeg' };
const VIRTUAL_SCREEN = '-screen 0 1600x1000x24';

await obtainBrowser().catch(({ message }) => fail(message));
if (!(has('ffprobe') && has('ffmpeg')) && !installWithApt('ffmpeg')) {
  const command = FFMPEG_COMMANDS[process.platform] ?? 'sudo apt-get install -y ffmpeg';
  fail(`the tests inspect exported files with ffprobe and ffmpeg, which are not installed. Run:\n  ${command}`);
}

if (process.platform === 'linux' && !has('ps') && !installWithApt('procps'))
  fail('the tests look for leftover processes with ps, which is not installed');

if (isLong && !has('redis-server') && !installWithApt('redis-server')) {
  console.error('The farm tests are skipped, because redis-server is not installed.');
}

const needsVirtualScreen = !hasDisplay() && has('xvfb-run') && has('xauth');
const canShowWindows = hasDisplay() || needsVirtualScreen;
if (!canShowWindows || !obtainElectron(ROOT)) {
  const reason = canShowWindows ? 'Electron could not be downloaded' : 'there is no display and no xvfb-run';
  if (process.env.MOYUN_REQUIRE_ELECTRON) fail(`the Electron tests must run, but ${reason}`);
  console.error(`The Electron tests are skipped, because ${reason}. The studio is tested in a headless browser.`);
}

function runPlaywright() {
  const [node, words] = tool('@playwright/test/cli.js', 'test', `--project=${isLong ? 'long' : 'main'}*`, ...filters);
  if (needsVirtualScreen) run('xvfb-run', ['--auto-servernum', `--server-args=${VIRTUAL_SCREEN}`, node, ...words]);
  else run(node, words);
}

if (isLong) runPlaywright();
else {
  const checks = [
    tool('eslint/bin/eslint.js', '.'),
    tool('typescript/bin/tsc'),
    tool('dependency-cruiser/bin/dependency-cruise.mjs', 'core', 'renderer', 'electron'),
  ].map(checkMeanwhile);
  run(...tool('vitest/vitest.mjs', 'run'));
  runPlaywright();
  if ((await Promise.all(checks)).includes(false))
    fail('ESLint, the type checker or the check of the layers found problems, which are listed above');
}
