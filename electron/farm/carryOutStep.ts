import { FORMATS, type RenderTask } from '@moyun/core/bridge';
import { Lacking } from '../exports/Lacking';
import { differenceBetween, type Maker } from '../exports/maker';
import { fileDestination, framesDestination } from '../exports/outputs';
import { type RenderControls, runRender } from '../exports/runRender';
import { eventually } from './eventually';
import { joinChunks } from './joinChunks';
import { describeStep, type Order, partsOf, type Step } from './order';
import type { Frozen, OrderFolder } from './OrderFolder';
import { Unfit } from './Unfit';

function taskOf({ order, task }: Frozen, step: Step): RenderTask {
  if (step === 'result') return task;
  if (step !== 'sound') return { ...task, ...order.chunks[step], only: 'picture' };
  return FORMATS[task.format].needsFfmpeg ? { ...task, format: 'wav' } : { ...task, only: 'sound' };
}

/** A warning that only some chunks give, such as of a font that one machine lacks, says which. */
function gather(order: Order, receipts: ReadonlyMap<Step, string[]>): string[] {
  const isGeneral = (warning: string): boolean => order.chunks.every((_, at) => receipts.get(at)!.includes(warning));
  return [...receipts].flatMap(([step, warnings]) =>
    warnings.map((warning) =>
      step === 'sound' || isGeneral(warning) ? warning : `${describeStep(order, step)}: ${warning}`,
    ),
  );
}

async function join(folder: OrderFolder, frozen: Frozen, { ffmpeg, signal }: RenderControls): Promise<string[]> {
  const receipts = new Map<Step, string[]>();
  for (const part of partsOf(frozen.order)) {
    const receipt = await eventually(() => folder.receiptOf(part), signal);
    if (!receipt) throw new Error(`the store has lost ${describeStep(frozen.order, part)}`);
    receipts.set(part, receipt);
  }
  return [
    ...new Set([...gather(frozen.order, receipts), ...(await joinChunks({ ...frozen, folder, ffmpeg, signal }))]),
  ];
}

/** Chunks that unlike machines drew would not meet. */
async function approveMaker(folder: OrderFolder, ours: Maker, hasDrawn: boolean): Promise<void> {
  const theirs = await (hasDrawn ? folder.settleMaker(ours) : folder.maker());
  const difference = theirs && differenceBetween(ours, theirs);
  if (difference) throw new Unfit(`this worker has ${difference} than the one that drew the job's first frames`);
}

function render(folder: OrderFolder, frozen: Frozen, step: Step, controls: RenderControls): Promise<string[]> {
  const { order, sources } = frozen;
  const [task, output] = [taskOf(frozen, step), folder.outputOf(order, step)];
  const destination =
    task.format === 'png' ? framesDestination(output, task, false) : fileDestination(output, { isShared: true });
  const approve = typeof step === 'number' ? approveMaker.bind(null, folder) : undefined;
  return runRender({ name: order.name, task, sources, destination }, { ...controls, approveMaker: approve }).catch(
    // Another worker may have the font that this one lacks.
    (error) => Promise.reject(error instanceof Lacking ? new Unfit(error.message) : error),
  );
}

/** Leaves the step's output in the order's folder, and then its receipt. Two workers may safely do the same step. */
export async function carryOutStep(
  folder: OrderFolder,
  frozen: Frozen,
  step: Step,
  controls: RenderControls,
): Promise<void> {
  const isJoin = step === 'result' && frozen.order.chunks.length > 0;
  await folder.giveReceipt(
    step,
    await (isJoin ? join(folder, frozen, controls) : render(folder, frozen, step, controls)),
  );
}
