import { languageFor } from '@moyun/core';
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { checkCommand } from './checkCommand';
import { EXIT, Refusal } from './exits';
import { parseFps, parseFrames, parseSeconds, parseSeed, parseSize } from './flagValues';
import { renderCommand } from './renderCommand';
import { sheetCommand } from './sheetCommand';
import { stillCommand } from './stillCommand';
import { studioCommand } from './studioCommand';
import { textureCommand, withTextureFlags } from './textureCommand';

const LATER_COMMANDS = ['mesh', 'assemble', 'farm'];

const FORCE = new Option('--force', 'replace an existing output').default(false);

function withPictureFlags(command: Command): Command {
  return command
    .option('--size <WxH>', "pixels, in place of the piece's or the layout's", parseSize)
    .option('--layout <name>', "one of the piece's layouts")
    .option('--seed <n>', "in place of the piece's seed", parseSeed)
    .addOption(
      new Option('--pass <pass>').choices(['picture', 'alpha', 'matte', 'paper']).default('picture').hideHelp(),
    )
    .addOption(FORCE);
}

/** Gives the exit code. */
export async function runCommandLine(args: string[], signal: AbortSignal): Promise<number> {
  let code: number = EXIT.done;
  const run =
    <Operand, Flags>(command: (operand: Operand, flags: Flags, signal: AbortSignal) => Promise<number>) =>
    async (operand: Operand, flags: Flags): Promise<void> => {
      code = await command(operand, flags, signal);
    };
  const program = new Command('moyun').description('Ink-wash motion pieces.').version(version).exitOverride();

  program
    .command('studio')
    .description('open the studio on a piece, or on the example')
    .argument('[piece]')
    .addOption(new Option('--shell <shell>', 'use only this one').choices(['electron', 'browser']))
    .option('--no-open', 'open no window, and print an address for a browser on this machine')
    .action(run(studioCommand));

  const render = program
    .command('render')
    .description('export a film, its sound or its frames')
    .argument('<pieces...>')
    .requiredOption('-o, --output <out>', 'a .mp4, a .wav, or FOLDER/ for numbered PNGs')
    .option('--format <ext>', 'mp4, wav or png, for pieces that go into a folder')
    .option('--fps <n>', "in place of the piece's frame rate", parseFps)
    .option('--from <seconds>', 'where to start', parseSeconds)
    .option('--to <seconds>', 'where to stop', parseSeconds)
    .addOption(
      new Option('--frames <A-B>', 'first and last frame, from 0').argParser(parseFrames).conflicts(['from', 'to']),
    )
    .addOption(new Option('--stem <stem>', 'one part of the mix, for .wav').choices(['melody', 'textures', 'imported']))
    .addOption(new Option('--farm <url>').hideHelp())
    .addOption(new Option('--store <folder>').implies({ farm: '' }).hideHelp());
  withPictureFlags(render).action(run(renderCommand));

  const still = program
    .command('still')
    .description('export one moment as a PNG')
    .argument('<piece>')
    .requiredOption('--time <seconds>', 'the moment', parseSeconds)
    .requiredOption('-o, --output <out>', 'a .png');
  withPictureFlags(still).action(run(stillCommand));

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
    .action(run(sheetCommand));

  program
    .command('check')
    .description('say what is wrong with a piece, and measure it against the rules of ink')
    .argument('<piece>')
    .option('--json', 'print the findings as JSON on standard output', false)
    .option('--strict', 'fail on warnings and remarks too', false)
    .action(run(checkCommand));

  withTextureFlags(program.command('texture')).addOption(FORCE).action(run(textureCommand));

  if (LATER_COMMANDS.includes(args[0])) throw new Refusal(`this release does not have moyun ${args[0]}`);
  try {
    await program.parseAsync(args, { from: 'user' });
    return code;
  } catch (error) {
    // Commander has printed its own message.
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.refused;
    throw error;
  }
}
