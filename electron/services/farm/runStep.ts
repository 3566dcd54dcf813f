import { FORMATS, type RenderTask } from '@moyun/core/bridge';
import { MissingInputsError } from '../exports/MissingInputsError';
import { fileDestination, framesDestination } from '../exports/outputs';
import { differenceBetween, type RenderEnvironment } from '../exports/renderEnvironment';
import { type RenderControls, runRender } from '../exports/runRender';
import { joinChunks } from './joinChunks';
import { describeStep, type Order, partsOf, type Step } from './order';
import type { OrderFolder, StoredOrder } from './OrderFolder';
import { pollUntilFound } from './pollUntilFound';
import { WorkerUnfitError } from './validateJob';

function taskOf({ order, task }: StoredOrder, step: Step): RenderTask {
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

async function join(folder: OrderFolder, stored: StoredOrder, { ffmpeg, signal }: RenderControls): Promise<string[]> {
  const receipts = new Map<Step, string[]>();
  for (const part of partsOf(stored.order)) {
    const receipt = await pollUntilFound(() => folder.receiptOf(part), signal);
    if (!receipt) throw new Error(`the store has lost ${describeStep(stored.order, part)}`);
    receipts.set(part, receipt);
  }
  return [
    ...new Set([...gather(stored.order, receipts), ...(await joinChunks({ ...stored, folder, ffmpeg, signal }))]),
  ];
}

/** Chunks that unlike machines drew would not meet. */
async function checkEnvironment(folder: OrderFolder, ours: RenderEnvironment, hasDrawn: boolean): Promise<void> {
  const theirs = await (hasDrawn ? folder.recordEnvironment(ours) : folder.environment());
  const difference = theirs && differenceBetween(ours, theirs);
  if (difference)
    throw new WorkerUnfitError(`this worker has ${difference} than the one that drew the job's first frames`);
}

function render(folder: OrderFolder, stored: StoredOrder, step: Step, controls: RenderControls): Promise<string[]> {
  const { order, sources } = stored;
  const [task, output] = [taskOf(stored, step), folder.outputOf(order, step)];
  const destination =
    task.format === 'png' ? framesDestination(output, task, false) : fileDestination(output, { isShared: true });
  const approve = typeof step === 'number' ? checkEnvironment.bind(null, folder) : undefined;
  return runRender({ name: order.name, task, sources, destination }, { ...controls, checkEnvironment: approve }).catch(
    // Another worker may have the font that this one lacks.
    (error) => Promise.reject(error instanceof MissingInputsError ? new WorkerUnfitError(error.message) : error),
  );
}

/** Leaves the step's output in the order's folder, and then its receipt. Two workers may safely do the same step. */
export async function runStep(
  folder: OrderFolder,
  stored: StoredOrder,
  step: Step,
  controls: RenderControls,
): Promise<void> {
  const isJoin = step === 'result' && stored.order.chunks.length > 0;
  await folder.giveReceipt(
    step,
    await (isJoin ? join(folder, stored, controls) : render(folder, stored, step, controls)),
  );
}
