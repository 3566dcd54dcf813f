// npm run bench -- [SECTION...] [--example NAME]...
import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { openLab } from '../lab/openLab';
import { type Bench, type Figure, median } from './bench';
import type * as Floor from './floor.page';

const FLOORS_A_READING = 21;
const NAME_COLUMNS = 40;

const files = import.meta.glob<(bench: Bench) => Promise<void>>('./*.bench.ts', { eager: true, import: 'default' });
const SECTIONS = new Map(Object.entries(files).map(([file, run]) => [file.slice(2, -'.bench.ts'.length), run]));

function report({ name, value, unit, atMost, atLeast, detail }: Figure): void {
  const isMet = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const bound = (atMost !== undefined && `at most ${atMost}`) || (atLeast !== undefined && `at least ${atLeast}`);
  const notes = [bound && `${bound}: ${isMet ? 'met' : 'MISSED'}`, detail].filter(Boolean).join('; ');
  console.log(`  ${name.padEnd(NAME_COLUMNS)} ${value.toFixed(2).padStart(8)} ${unit}${notes && `  (${notes})`}`);
  if (!isMet) process.exitCode = 1;
}

export default async function runBench(args: string[]): Promise<void> {
  const options = { example: { type: 'string', multiple: true } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const unknown = positionals.find((name) => !SECTIONS.has(name));
  if (unknown) {
    console.error(`There is no section "${unknown}". There are: ${[...SECTIONS.keys()].join(', ')}.`);
    process.exitCode = 2;
    return;
  }
  const lab = await openLab<typeof Floor>('e2e/bench/floor.page.ts');
  const floorMs = async () => median(await lab.call('timeFloors', FLOORS_A_READING));
  try {
    console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}`);
    console.log(`Software WebGL; the floor is ${(await floorMs()).toFixed(1)} ms`);
    for (const name of positionals.length ? positionals : SECTIONS.keys()) {
      console.log(name);
      await SECTIONS.get(name)!({ examples: values.example ?? [], floorMs, report });
    }
  } finally {
    await lab.close();
  }
}
