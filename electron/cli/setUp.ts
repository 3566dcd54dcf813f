// What the checkout's scripts need of the built app.
import path from 'node:path';
import { APP_FOLDER, FIRST_EXAMPLE } from '../appPaths';
import { hasDisplay } from '../browser/machine';
import { obtainBrowser } from '../browser/obtainBrowser';
import { say } from './exits';
import { runCommandLine } from './runCommandLine';
import { runProgram } from './runProgram';
import { studioCommand } from './studioCommand';

export { hasDisplay } from '../browser/machine';
export { installWithApt, obtainBrowser } from '../browser/obtainBrowser';
export { obtainElectron } from '../desktop/findElectron';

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
