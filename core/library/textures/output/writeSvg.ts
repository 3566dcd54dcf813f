import type { Affine } from '../../../basics/math/affine';
import type { Drawing, Layer, Line, TextureMark, Motif, Size } from '../drawing/Drawing';
import { GLOW_FALLOFF, outline } from '../drawing/marks';
import { rasterOf } from '../drawing/world';
import type { Cutting } from './cuttingOf';

function figure(value: number, places = 2): number {
  return Math.round(value * 10 ** places) / 10 ** places;
}

/** Relative steps between rounded points: short, and no error builds up. */
function pathData(points: readonly number[]): string {
  const steps = points.slice(2).map((value, i) => figure(figure(value) - figure(points[i])));
  return `M${figure(points[0])} ${figure(points[1])}l${steps.join(' ').replaceAll(' -', '-')}`;
}

function transform(matrix: Affine): string {
  return `transform="matrix(${matrix.map((value, i) => figure(value, i < 4 ? 4 : 2)).join(' ')})"`;
}

function opacity(name: string, value: number): string {
  return value < 1 ? ` ${name}="${figure(value, 3)}"` : '';
}

function penOf(line: Line): string {
  return `stroke="${line.colour}" stroke-width="${figure(line.width)}"${opacity('stroke-opacity', line.opacity)}`;
}

/** Writes elements, and gathers the definitions that they refer to. */
class SvgElements {
  readonly definitions: string[] = [];
  private readonly ids = new Map<unknown, string>();

  constructor(private readonly world: Size) {}

  layer({ role, marks, blur }: Layer): string {
    const filter = blur ? ` filter="url(#${this.blur(blur)})"` : '';
    return `<g id="${role}"${filter}>\n${marks.map((mark) => this.mark(mark)).join('\n')}\n</g>`;
  }

  private mark(mark: TextureMark): string {
    if (mark.kind === 'stamp')
      return `<use xlink:href="#${this.motif(mark.motif)}" ${transform(mark.matrix)}${opacity('opacity', mark.opacity)}/>`;
    const faded = opacity('fill-opacity', mark.opacity);
    if (mark.kind === 'glow')
      return `<circle r="1" ${transform(mark.matrix)} fill="url(#${this.glow(mark.colour)})"${faded}/>`;
    const fill = `fill="${mark.colour}"${faded}`;
    if (mark.kind === 'area') return `<path d="${mark.loops.map(pathData).join('z')}z" fill-rule="evenodd" ${fill}/>`;
    if (mark.pressures) return `<path d="${pathData(outline(mark.points, mark.width, mark.pressures))}z" ${fill}/>`;
    return `<path d="${pathData(mark.points)}" ${penOf(mark)}/>`;
  }

  private define(key: unknown, prefix: string, write: (id: string) => string): string {
    if (!this.ids.has(key)) {
      const id = `${prefix}-${this.ids.size + 1}`;
      this.ids.set(key, id);
      this.definitions.push(write(id));
    }
    return this.ids.get(key)!;
  }

  /** A run of lines from one pen becomes one path, since an editor copies a motif's elements at each use. */
  private motif(motif: Motif): string {
    return this.define(motif, 'motif', (id) => {
      const pens = motif.marks.map((mark) => (mark.kind === 'line' && !mark.pressures ? penOf(mark) : ''));
      const elements = motif.marks.map((mark, i) => {
        if (!pens[i]) return this.mark(mark);
        const opening = pens[i] === pens[i - 1] ? '' : '<path d="';
        return opening + pathData((mark as Line).points) + (pens[i] === pens[i + 1] ? '' : `" ${pens[i]}/>`);
      });
      return `<g id="${id}">${elements.join('')}</g>`;
    });
  }

  private glow(colour: string): string {
    return this.define(colour, 'glow', (id) => {
      const last = GLOW_FALLOFF.length - 1;
      const stops = GLOW_FALLOFF.map(
        (share, i) => `<stop offset="${i / last}" stop-color="${colour}" stop-opacity="${share}"/>`,
      );
      return `<radialGradient id="${id}">${stops.join('')}</radialGradient>`;
    });
  }

  private blur(deviation: number): string {
    return this.define(deviation, 'blur', (id) => {
      const margin = figure(3 * deviation);
      const [width, height] = [this.world.width, this.world.height].map((side) => figure(side + 2 * margin));
      const region = `filterUnits="userSpaceOnUse" x="${-margin}" y="${-margin}" width="${width}" height="${height}"`;
      return `<filter id="${id}" ${region} color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="${figure(deviation)}"/></filter>`;
    });
  }
}

/** A drawing as vectors, a group for each role. `metadata` is markup. */
export function writeSvg(drawing: Drawing, size: Cutting, metadata: string, structureOnly = false): string {
  const { scale } = rasterOf(drawing, size.whole);
  const [x, y, width, height] = [size.left, size.top, size.width, size.height].map((side) => figure(side / scale, 4));
  const elements = new SvgElements(drawing);
  const groups = drawing.layers
    .filter((layer) => layer.marks.length && (layer.isStructure || !structureOnly))
    .map((layer) => elements.layer(layer));
  const ground = `<g id="ground"><rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${drawing.ground}"/></g>`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"' +
      ` width="${size.width}" height="${size.height}" viewBox="${x} ${y} ${width} ${height}"` +
      ' fill="none" stroke-linecap="round" stroke-linejoin="round">',
    `<metadata>${metadata}</metadata>`,
    `<defs>\n${elements.definitions.join('\n')}\n</defs>`,
    ...(structureOnly ? [] : [ground]),
    ...groups,
    '</svg>\n',
  ].join('\n');
}
