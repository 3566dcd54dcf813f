import { languageFor } from '@moyun/core';
import { PASS_NAMES } from '@moyun/core/delivery';
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { assembleCommand, withAssembleFlags } from './assembleCommand';
import { checkCommand } from './checkCommand';
import { EXIT, withoutPasswords } from './exits';
import { addFarmCommands } from './farmFlags';
import { parseSeconds, parseSeed } from './flagValues';
import { withMeshFlags } from './meshFlags';
import { renderCommand } from './renderCommand';
import { MISSING, OUTSIDE, SIZE, withRenderFlags } from './renderFlags';
import { sheetCommand } from './sheetCommand';
import { stillCommand } from './stillCommand';
import { studioCommand } from './studioCommand';
import { textureCommand, withTextureFlags } from './textureCommand';

const FORCE = new Option('--force', 'replace an existing output').default(false);

/** Gives the exit code. */
export async function runCommandLine(args: string[], signal: AbortSignal): Promise<number> {
  let code: number = EXIT.done;
  const run =
    <Operand, Flags>(command: (operand: Operand, flags: Flags, signal: AbortSignal) => Promise<number>) =>
    async (operand: Operand, flags: Flags): Promise<void> => {
      code = await command(operand, flags, signal);
    };
  const program = new Command('moyun').description('Ink-wash motion pieces.').version(version).exitOverride();
  program.configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) });

  program
    .command('studio')
    .description('open the studio on a piece, or on the example')
    .argument('[piece]')
    .addOption(new Option('--shell <shell>', 'use only this one').choices(['electron', 'browser']))
    .option('--no-open', 'open no window, and print an address for a browser on this machine')
    .action(run(studioCommand));

  withRenderFlags(program.command('render')).addOption(FORCE).action(run(renderCommand));

  program
    .command('still')
    .description('export one moment as a PNG')
    .argument('<piece>')
    .requiredOption('--time <seconds>', 'the moment', parseSeconds)
    .requiredOption('-o, --output <out>', 'a .png')
    .addOption(SIZE)
    .option('--layout <name>', "one of the piece's layouts")
    .option('--seed <n>', "in place of the piece's seed", parseSeed)
    .addOption(new Option('--pass <pass>', 'picture, unless given').choices(PASS_NAMES))
    .addOption(FORCE)
    .addOption(OUTSIDE)
    .addOption(MISSING)
    .action(run(stillCommand));

  program
    .command('sheet')
    .description('export the storyboard')
    .argument('<piece>')
    .requiredOption('-o, --output <out>', 'a .png for one sheet, or a .pdf for pages')
    .addOption(
      new Option('--lang <language>', 'of its labels')
        .choices(['en', 'zh-CN'])
        .default(languageFor(Intl.DateTimeFormat().resolvedOptions().locale), "the system's"),
    )
    .addOption(FORCE)
    .addOption(OUTSIDE)
    .addOption(MISSING)
    .action(run(sheetCommand));

  program
    .command('check')
    .description('say what is wrong with a piece, and measure it against the rules of ink')
    .argument('<piece>')
    .option('--json', 'print the findings as JSON on standard output', false)
    .option('--strict', 'fail on warnings and remarks too', false)
    .addOption(OUTSIDE)
    .action(run(checkCommand));

  withTextureFlags(program.command('texture')).addOption(FORCE).action(run(textureCommand));

  withMeshFlags(program.command('mesh')).action(async (files, flags) =>
    run((await import('./meshCommand')).meshCommand)(files, flags),
  );

  withAssembleFlags(program.command('assemble'))
    .addOption(FORCE)
    .action((piece, folder, flags) => run(assembleCommand)([piece, folder], flags));

  const farm = addFarmCommands(program);
  const farming = () => import('./farmCommands');
  farm.worker.action(async (flags) => (await farming()).workerCommand(flags, signal));
  farm.status.action(async (flags) => (await farming()).statusCommand(flags));
  farm.cancel.action(async (jobs, flags) => (await farming()).cancelCommand(jobs, flags));

  try {
    await program.parseAsync(args, { from: 'user' });
    return code;
  } catch (error) {
    // Commander has printed its own message.
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.refused;
    throw error;
  }
}
