import { type Command, Option } from 'commander';
import { PASSWORD_VARIABLE, readRedisAddress, type RedisAddress, withPassword } from '../services/farm/redisAddress';
import { UsageError } from './exits';
import { parseStall } from './flagValues';

export interface FarmFlags {
  readonly redis: string;
  readonly store: string;
}

const STALL_SECONDS = 30;

export const REDIS_HELP = `such as redis://host:6379; a password may be in ${PASSWORD_VARIABLE}`;
export const STORE_HELP = "the farm's shared folder, as this machine mounts it";
export const FFMPEG = new Option('--ffmpeg <path>', 'the program or its folder, for ProRes and x264');

function withFarmFlags(command: Command): Command {
  return command.requiredOption('--redis <url>', REDIS_HELP).requiredOption('--store <folder>', STORE_HELP);
}

export function addFarmCommands(program: Command): Record<'worker' | 'status' | 'cancel', Command> {
  const farm = program.command('farm').description('render on many machines, through Redis and a shared folder');
  return {
    worker: withFarmFlags(farm.command('worker'))
      .description("render the farm's jobs on this machine, until Ctrl-C")
      .addOption(FFMPEG)
      .option('--stall <seconds>', 'after so long in silence, its chunk goes to another', parseStall, STALL_SECONDS),
    status: withFarmFlags(farm.command('status'))
      .description('list the workers, and the progress of each job')
      .option('--json', 'print it as JSON', false),
    cancel: withFarmFlags(farm.command('cancel'))
      .description('stop jobs, and clear them from the store')
      .argument('[jobs...]')
      .option('--all', 'every job', false),
  };
}

/** Read here and not by a flag's parser, whose refusal would repeat the text. */
export function addressFrom(text: string): RedisAddress {
  try {
    return withPassword(readRedisAddress(text));
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}
