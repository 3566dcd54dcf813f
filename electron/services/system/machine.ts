import { existsSync } from 'node:fs';

export const IS_ROOT = process.getuid?.() === 0;

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/**
 * EGL reaches a Linux card with no display server. Once told to use it, Chromium offers no WebGL at all on a driver
 * that it distrusts, such as a virtual machine's.
 */
export const EGL_FLAGS: readonly string[] = ['--enable-gpu', '--use-angle=gl-egl', '--ignore-gpu-blocklist'];

function headlessGraphicsFlags(): string[] {
  if (process.platform !== 'linux') return ['--enable-gpu'];
  const hasGpu = ['/dev/dri/renderD128', '/dev/nvidiactl'].some((device) => existsSync(device));
  return hasGpu ? [...EGL_FLAGS] : [];
}

/** For a browser or Electron. The user's own flags come last, so they win. */
export function chromiumFlags({ headless }: { headless: boolean }): string[] {
  return [
    // Lets WebGL fall back to software. The risk in the name is from pages that are not ours.
    '--enable-unsafe-swiftshader',
    ...(headless ? headlessGraphicsFlags() : []),
    // Chromium will not start its sandbox as root.
    ...(IS_ROOT ? ['--no-sandbox'] : []),
    ...(process.env.MOYUN_BROWSER_FLAGS?.split(/\s+/).filter(Boolean) ?? []),
  ];
}
