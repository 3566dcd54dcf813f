import { clockText } from '@moyun/core/delivery';
import { TimeEstimator } from '../services/exports/TimeEstimator';

const BAR_CELLS = 24;
const LABEL_CHARACTERS = 28;
/** In a log, a line at each tenth stands in for the moving bar. */
const LOG_STEPS = 10;
const CLEAR_LINE = '\r\x1b[K';

export class ProgressBar {
  private readonly estimator = new TimeEstimator();
  private loggedStep = 0;

  constructor(
    private readonly label: string,
    private readonly stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
  ) {
    if (stream.isTTY) stream.write(this.line(0, ''));
  }

  update(progress: number): void {
    const secondsLeft = this.estimator.secondsLeft(progress);
    const line = this.line(progress, secondsLeft ? `  ${clockText(secondsLeft)} left` : '');
    const step = Math.floor(progress * LOG_STEPS);
    if (this.stream.isTTY) this.stream.write(CLEAR_LINE + line);
    else if (step > this.loggedStep) this.stream.write(`${line}\n`);
    this.loggedStep = step;
  }

  clear(): void {
    if (this.stream.isTTY) this.stream.write(CLEAR_LINE);
  }

  private line(progress: number, estimate: string): string {
    const bar = '█'.repeat(Math.floor(progress * BAR_CELLS)).padEnd(BAR_CELLS, '░');
    const percent = String(Math.floor(progress * 100)).padStart(3);
    return `${this.label.slice(0, LABEL_CHARACTERS)} ${bar} ${percent}%${estimate}`;
  }
}
