// What the checkout's scripts need of the built app.
import path from 'node:path';
import { say } from '../cli/exits';
import { runCommandLine } from '../cli/runCommandLine';
import { runProgram } from '../cli/runProgram';
import { studioCommand } from '../cli/studioCommand';
import { obtainElectron } from '../services/browser/findElectron';
import { installWithApt, obtainBrowser } from '../services/browser/obtainBrowser';
import { APP_FOLDER, FIRST_EXAMPLE } from '../services/system/appPaths';
import { hasDisplay } from '../services/system/machine';

export { hasDisplay, installWithApt, obtainBrowser, obtainElectron };

/** `npm start`: the studio, or with no display a film to look at. */
export function start(piece: string | undefined): Promise<void> {
  return runProgram(async (signal) => {
    if (hasDisplay()) return studioCommand(piece, { open: true }, signal, obtainBrowser);
    const file = piece ?? FIRST_EXAMPLE;
    say(`There is no display for the studio, so ${path.basename(file)} is rendered to a film instead.`);
    await obtainBrowser();
    const film = path.join(APP_FOLDER, 'out', `${path.parse(file).name}.mp4`);
    return runCommandLine(['render', file, '--output', film, '--force'], signal);
  });
}
