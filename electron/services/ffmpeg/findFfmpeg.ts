import path from 'node:path';
import which from 'which';
import { t } from '../system/language';

const PROGRAM = process.platform === 'win32' ? 'ffmpeg.exe' : 'ffmpeg';
/** An app opened from the Finder does not get the PATH that Homebrew and MacPorts add to. */
const USUAL_FOLDERS = process.platform === 'darwin' ? ['/opt/homebrew/bin', '/usr/local/bin', '/opt/local/bin'] : [];
const INSTALL_COMMANDS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'brew install ffmpeg',
  win32: 'winget install ffmpeg',
};

/** The one that the user chose, as a program or its folder; else MOYUN_FFMPEG; else the first on PATH. */
export async function findFfmpeg(setting?: string): Promise<string> {
  const chosen = setting || process.env.MOYUN_FFMPEG;
  const folders = [...(process.env.PATH ?? '').split(path.delimiter).filter(Boolean), ...USUAL_FOLDERS];
  const places = chosen ? [chosen, path.join(chosen, PROGRAM)] : folders.map((folder) => path.join(folder, PROGRAM));
  for (const file of places) if (await which(path.resolve(file), { nothrow: true })) return path.resolve(file);
  throw new Error(
    chosen
      ? t('ProRes and x264 need ffmpeg, and there is none at {file}', { file: chosen })
      : t('ProRes and x264 need ffmpeg: install it ({command}), or say where it is in the settings or MOYUN_FFMPEG', {
          command: INSTALL_COMMANDS[process.platform] ?? 'sudo apt install ffmpeg',
        }),
  );
}
