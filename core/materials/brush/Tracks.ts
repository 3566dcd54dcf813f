import { emptyField } from '../water/cellGrid';
import type { Deposit } from '../water/deposit';
import type { Patch } from '../water/patch';
import { BRUSH_PIXELS } from './hand';

const FAINTEST = 0.003;

/** Sums what the hairs leave on a patch. Coordinates are brush pixels. */
export class Tracks {
  /** Contact weighted by each hair's tone, and by its water. */
  readonly pigment: Float32Array;
  readonly water: Float32Array;
  /** The step at which each cell was first touched, counting from 1. */
  readonly firstStep: Uint32Array;
  readonly cellsPerPixel: number;
  private step = 0;
  private progress = 0;
  private strokeStart = 0;

  /** A hair that comes back more than `revisitSteps` later is a crossing, and gets a clock of its own. */
  constructor(
    readonly patch: Patch,
    readonly deposit: Deposit,
    private readonly revisitSteps: number,
  ) {
    this.pigment = emptyField(patch);
    this.water = emptyField(patch);
    this.firstStep = new Uint32Array(patch.width * patch.height);
    this.cellsPerPixel = patch.cellsPerUnit / BRUSH_PIXELS;
  }

  /** Takes the first step of a stroke. */
  beginStroke(progress: number): void {
    this.strokeStart = this.step;
    this.advance(progress);
  }

  advance(progress: number): void {
    this.step++;
    this.progress = progress;
  }

  /** Cell centres are at whole numbers. */
  column(x: number): number {
    return x * this.cellsPerPixel - this.patch.region[0] * this.patch.cellsPerUnit - 0.5;
  }

  row(y: number): number {
    return y * this.cellsPerPixel - this.patch.region[1] * this.patch.cellsPerUnit - 0.5;
  }

  /** One hair's antialiased track, two cells wide. `weight` is its contact times the width that it stands for. */
  line(fromX: number, fromY: number, toX: number, toY: number, weight: number, tone: number, water: number): void {
    if (!(weight > FAINTEST)) return;
    const { width } = this.patch;
    const isLevel = Math.abs(toX - fromX) > Math.abs(toY - fromY);
    const from = isLevel ? this.column(fromX) : this.row(fromY);
    const to = isLevel ? this.column(toX) : this.row(toY);
    const side = isLevel ? this.row(toY) : this.column(toX);
    const slope = isLevel ? (toY - fromY) / (toX - fromX) : (toX - fromX) / (toY - fromY);
    const amount = weight * this.cellsPerPixel * Math.sqrt(1 + slope * slope);
    const alongStride = isLevel ? 1 : width;
    const sideStride = isLevel ? width : 1;
    for (let along = Math.ceil(Math.min(from, to)), end = Math.max(from, to); along < end; along++) {
      const offset = side + (along - to) * slope;
      const near = Math.floor(offset);
      const cell = along * alongStride + near * sideStride;
      this.touch(cell, amount * (1 - offset + near), tone, water);
      this.touch(cell + sideStride, amount * (offset - near), tone, water);
    }
  }

  touch(cell: number, contact: number, tone: number, water: number): void {
    const { deposit, firstStep } = this;
    if (!firstStep[cell]) {
      firstStep[cell] = this.step;
      deposit.clock[cell] = this.progress;
    }
    if (firstStep[cell] > this.strokeStart && this.step - firstStep[cell] < this.revisitSteps) {
      deposit.contact[cell] += contact;
      this.pigment[cell] += contact * tone;
      this.water[cell] += contact * water;
    } else {
      if (!deposit.laterContact[cell]) deposit.laterClock[cell] = this.progress;
      deposit.laterContact[cell] += contact;
    }
  }
}
