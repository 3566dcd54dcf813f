import { app } from 'electron';
import { rmSync } from 'node:fs';
import { runCommandLine } from '../cli/runCommandLine';
import { runProgram } from '../cli/runProgram';
import { makeProfile } from '../services/browser/makeProfile';

/** The installed app as the command line. A profile of its own lets it run beside an open studio. */
export async function runAsCommand(words: string[]): Promise<void> {
  const profile = makeProfile();
  app.setPath('userData', profile);
  app.on('window-all-closed', () => {});
  app.on('quit', () => {
    try {
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    } catch {
      // Windows keeps what Chromium still has open, and an uncaught error would wait in a dialog.
    }
  });
  // Chromium takes Ctrl-C for itself as it starts, so the command listens only afterwards.
  await app.whenReady();
  app.dock?.hide();
  await runProgram((signal) => runCommandLine(words, signal));
  app.exit(Number(process.exitCode));
}
