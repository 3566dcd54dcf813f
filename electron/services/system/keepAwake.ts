import { spawn } from 'node:child_process';

/** ES_CONTINUOUS | ES_SYSTEM_REQUIRED holds for as long as the thread that set it lives. */
const WINDOWS_SCRIPT = [
  `$power = Add-Type -Name Power -PassThru -MemberDefinition '[DllImport("kernel32")] public static extern uint SetThreadExecutionState(uint state);'`,
  '$power::SetThreadExecutionState(2147483649)',
  '[Console]::In.ReadToEnd()',
].join('; ');

const HOLDERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['caffeinate', '-i', 'cat'],
  linux: ['systemd-inhibit', '--what=sleep', '--who=Moyun', '--why=Exporting', 'cat'],
  win32: ['powershell', '-NoProfile', '-Command', WINDOWS_SCRIPT],
};

/**
 * Keeps the machine from sleeping, where there is no Electron to ask, and gives the way to let go. The program
 * that holds it ends with its input, and so with this process. Where there is none, the work simply goes on.
 */
export function keepAwake(): () => void {
  const [program, ...args] = HOLDERS[process.platform] ?? [];
  if (!program) return () => {};
  const child = spawn(program, args, { stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true }).on('error', () => {});
  child.unref();
  return () => child.stdin.destroy();
}
