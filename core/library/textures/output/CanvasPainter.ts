import type { Affine } from '../../../basics/math/affine';
import type { Glow, Line, TextureMark, Motif, Size, Stamp } from '../drawing/Drawing';
import { GLOW_FALLOFF, grownShare, outline, shortened } from '../drawing/marks';

type Context = OffscreenCanvasRenderingContext2D;

/** A motif that is turned or stretched is painted this much finer, so that resampling leaves it sharp. */
const OVERSAMPLING = 1.5;
/** Above this many pixels to a unit, a motif's finest marks are already wider than the resampling. */
const SHARP_SCALE = 3;
const UNSEEN_PIXELS = 1;

/** A canvas on the processor, whose pixels are the same on every run, whatever the graphics card. */
export function createContext({ width, height }: Size): Context {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(`There is not enough memory for a picture of ${width}×${height}.`);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  return context;
}

/** Paints marks on a canvas, with the world's origin at a given pixel. */
export class CanvasPainter {
  private readonly sprites = new Map<Motif, ImageBitmap>();
  private readonly gradients = new Map<string, CanvasGradient>();
  /** Making a canvas takes about as long as painting a motif, so motifs of one size take turns on one. */
  private scratch?: Context;
  private isInWorld = false;

  constructor(
    private readonly context: Context,
    private readonly scale: number,
    private readonly originX = 0,
    private readonly originY = 0,
  ) {}

  paint(marks: readonly TextureMark[], progress = 1): void {
    const { context } = this;
    context.save();
    this.isInWorld = false;
    for (const mark of marks) {
      const share = grownShare(mark.growth, progress);
      if (!share) continue;
      context.globalAlpha = mark.kind === 'line' ? mark.opacity : mark.opacity * share;
      if (mark.kind === 'line') this.paintLine(share < 1 ? shortened(mark, share) : mark);
      else if (mark.kind === 'area') this.fill(mark.loops, mark.colour, 'evenodd');
      else if (mark.kind === 'glow') this.paintGlow(mark);
      else this.paintStamp(mark);
    }
    context.restore();
    for (const sprite of this.sprites.values()) sprite.close();
    this.sprites.clear();
  }

  private enter([a, b, c, d, x, y]: Affine): void {
    const { scale } = this;
    this.context.setTransform(
      a * scale,
      b * scale,
      c * scale,
      d * scale,
      x * scale + this.originX,
      y * scale + this.originY,
    );
    this.isInWorld = false;
  }

  private trace(runs: readonly (readonly number[])[]): void {
    const { context } = this;
    if (!this.isInWorld) this.enter([1, 0, 0, 1, 0, 0]);
    this.isInWorld = true;
    context.beginPath();
    for (const points of runs) {
      context.moveTo(points[0], points[1]);
      for (let i = 2; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
    }
  }

  private fill(loops: readonly (readonly number[])[], colour: string, rule: CanvasFillRule): void {
    this.trace(loops);
    this.context.fillStyle = colour;
    this.context.fill(rule);
  }

  private paintLine({ points, width, pressures, colour }: Line): void {
    if (pressures) return this.fill([outline(points, width, pressures)], colour, 'nonzero');
    this.trace([points]);
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke();
  }

  private paintGlow({ matrix, colour }: Glow): void {
    let gradient = this.gradients.get(colour);
    if (!gradient) {
      gradient = this.context.createRadialGradient(0, 0, 0, 0, 0, 1);
      for (const [i, opacity] of GLOW_FALLOFF.entries()) {
        const alpha = Math.round(255 * opacity)
          .toString(16)
          .padStart(2, '0');
        gradient.addColorStop(i / (GLOW_FALLOFF.length - 1), colour + alpha);
      }
      this.gradients.set(colour, gradient);
    }
    this.enter(matrix);
    this.context.fillStyle = gradient;
    this.context.fillRect(-1, -1, 2, 2);
  }

  private paintStamp({ motif, matrix }: Stamp): void {
    const { context, scale } = this;
    const [a, b, c, d, x, y] = matrix;
    const isUpright = a === 1 && b === 0 && c === 0 && d === 1;
    const fineness = isUpright || scale > SHARP_SCALE ? scale : scale * OVERSAMPLING;
    const sprite = this.spriteOf(motif, fineness);
    const [halfWidth, halfHeight] = [sprite.width / 2, sprite.height / 2];
    if (isUpright) {
      // On whole pixels it is a plain copy, which is both sharper and faster.
      context.resetTransform();
      this.isInWorld = false;
      context.drawImage(
        sprite,
        Math.round(x * scale + this.originX) - halfWidth,
        Math.round(y * scale + this.originY) - halfHeight,
      );
    } else {
      // A lean too slight to see is left out, since a square-on picture is much quicker to draw.

      const isSlight = Math.min(Math.abs(a), Math.abs(b)) * motif.reach[0] * scale < UNSEEN_PIXELS;
      const isAcross = Math.abs(a) > Math.abs(b);
      this.enter(isSlight ? [isAcross ? a : 0, isAcross ? 0 : b, c, d, x, y] : matrix);
      context.drawImage(
        sprite,
        -halfWidth / fineness,
        -halfHeight / fineness,
        sprite.width / fineness,
        sprite.height / fineness,
      );
    }
  }

  private spriteOf(motif: Motif, scale: number): ImageBitmap {
    let sprite = this.sprites.get(motif);
    if (!sprite) {
      const [halfWidth, halfHeight] = motif.reach.map((reach) => Math.ceil(reach * scale) + 1);
      const [width, height] = [2 * halfWidth, 2 * halfHeight];
      const fits = this.scratch?.canvas.width === width && this.scratch.canvas.height === height;
      const context = (this.scratch = fits ? this.scratch! : createContext({ width, height }));
      new CanvasPainter(context, scale, halfWidth, halfHeight).paint(motif.marks);
      sprite = context.canvas.transferToImageBitmap();
      this.sprites.set(motif, sprite);
    }
    return sprite;
  }
}
