import { svgLength } from './readSvg';

export type Viewport = readonly [width: number, height: number];

/** An attribute in user units. Percentages count against the side of the viewport that it runs along. */
export function lengthIn([width, height]: Viewport, element: Element, name: string): number {
  const whole = name === 'r' ? Math.hypot(width, height) / Math.SQRT2 : /x|width/.test(name) ? width : height;
  return svgLength(element.getAttribute(name), whole);
}

/** Path data for a path or a basic shape, starting and turning as SVG says it does; '' for anything else. */
export function svgOutline(element: Element, viewport: Viewport): string {
  const read = (name: string): number => lengthIn(viewport, element, name) || 0;
  const [rx, ry] = [read('rx') || read('ry') || read('r'), read('ry') || read('rx') || read('r')];
  switch (element.localName) {
    case 'path':
      return element.getAttribute('d') ?? '';
    case 'line':
      return `M${read('x1')} ${read('y1')}L${read('x2')} ${read('y2')}`;
    case 'polyline':
    case 'polygon': {
      const points = element.getAttribute('points')?.trim();
      return points ? `M${points}${element.localName === 'polygon' ? 'Z' : ''}` : '';
    }
    case 'circle':
    case 'ellipse': {
      const halfTo = (x: number): string => `A${rx} ${ry} 0 0 1 ${x} ${read('cy')}`;
      const start = read('cx') + rx;
      return rx > 0 && ry > 0 ? `M${start} ${read('cy')}${halfTo(start - 2 * rx)}${halfTo(start)}` : '';
    }
    case 'rect': {
      const [width, height] = [read('width'), read('height')];
      if (width <= 0 || height <= 0) return '';
      const [a, b] = [Math.min(rx, width / 2), Math.min(ry, height / 2)];
      const [across, down] = [width - 2 * a, height - 2 * b];
      const corner = (x: number, y: number): string => (a > 0 ? `a${a} ${b} 0 0 1 ${x} ${y}` : '');
      const sides = `h${across}${corner(a, b)}v${down}${corner(-a, b)}h${-across}${corner(-a, -b)}v${-down}`;
      return `M${read('x') + a} ${read('y')}${sides}${corner(a, -b)}`;
    }
    default:
      return '';
  }
}
