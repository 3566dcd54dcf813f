import { clockText } from '@moyun/core/delivery';
import { TimeEstimator } from '../services/exports/TimeEstimator';
import { say } from './exits';

const BAR_CELLS = 24;
const LABEL_CHARACTERS = 28;
/** In a log, a line at each tenth stands in for the moving bar. */
const LOG_STEPS = 10;
const CLEAR_LINE = '\r\x1b[K';

export class ProgressBar {
  private readonly estimator = new TimeEstimator();
  private loggedStep = 0;

  constructor(private readonly label: string) {
    if (process.stderr.isTTY) process.stderr.write(this.line(0, ''));
  }

  update(progress: number): void {
    const secondsLeft = this.estimator.secondsLeft(progress);
    const line = this.line(progress, secondsLeft ? `  ${clockText(secondsLeft)} left` : '');
    const step = Math.floor(progress * LOG_STEPS);
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + line);
    else if (step > this.loggedStep) process.stderr.write(`${line}\n`);
    this.loggedStep = step;
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }

  private line(progress: number, estimate: string): string {
    const bar = '█'.repeat(Math.floor(progress * BAR_CELLS)).padEnd(BAR_CELLS, '░');
    const percent = String(Math.floor(progress * 100)).padStart(3);
    return `${this.label.slice(0, LABEL_CHARACTERS)} ${bar} ${percent}%${estimate}`;
  }
}

export type Progress = Pick<ProgressBar, 'update' | 'clear'>;

/** For a render manager to parse: one line for each whole percent that is reached. */
class ProgressLines implements Progress {
  private percent = -1;

  update(progress: number): void {
    const percent = Math.floor(progress * 100);
    if (percent > this.percent) say(`Progress: ${(this.percent = percent)}%`);
  }

  clear(): void {}
}

export function startProgress(label: string, isInLines = false): Progress {
  return isInLines ? new ProgressLines() : new ProgressBar(label);
}
