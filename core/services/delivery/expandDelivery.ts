import type { Translate } from '../../basics/i18n/english';
import { clamp } from '../../basics/math/scalar';
import { type Delivery, DELIVERY_LIMITS, type DeliveryOutput } from '../../piece/deliverySchema';
import { FORMATS } from '../../piece/exportFormats';
import { LIMITS } from '../../piece/limits';
import type { Problem } from '../../piece/problems';
import type { Piece } from '../../piece/schema';
import { framingOf, hasLayout } from '../../scene/edits/layoutEdits';
import { shapeOf } from './frames';
import { nameFiles, type Nameless } from './nameFiles';
import { unknownSlot } from './namePattern';

type Size = Pick<Piece, 'width' | 'height'>;

/** One piece of a batch, and what is wanted of it. */
export interface Order {
  readonly piece: Pick<Piece, 'title' | 'seed' | 'width' | 'height' | 'layouts'>;
  readonly fileName: string | null;
  readonly delivery: Omit<Delivery, 'name'>;
  /** In place of every layout's size. */
  readonly size?: Size;
}

export interface PlannedFile extends Omit<DeliveryOutput, 'scale'> {
  /** The index of its order. */
  readonly order: number;
  /** From the delivery's folder, with forward slashes. For PNG frames it is a folder. */
  readonly name: string;
  readonly layout?: string;
  readonly width: number;
  readonly height: number;
  readonly seed: number;
}

/** Each file gets its own extension, so one at the end of the pattern gives way to it. */
const TYPED_EXTENSION = new RegExp(
  `\\.(${Object.values(FORMATS)
    .map(({ extension }) => extension)
    .join('|')}|\\{format\\})\\s*$`,
  'i',
);

type Unnamed = Omit<PlannedFile, 'name'>;

/** The layouts that an order asks for and its piece lacks. No file is made for them. */
export function lackingLayouts({ piece, delivery }: Order): string[] {
  if (!delivery.outputs.some(({ format }) => FORMATS[format].hasPicture)) return [];
  return delivery.layouts.filter((layout): layout is string => layout !== null && !hasLayout(piece, layout));
}

/** What a set that was written by hand asks for in vain. Paths lead from the set. */
export function deliveryFaults({ outputs, pattern }: Order['delivery'], t: Translate): Problem[] {
  const slot = unknownSlot(pattern);
  const faults: Problem[] = outputs.flatMap(({ format, stem }, row) =>
    stem && FORMATS[format].hasPicture
      ? {
          path: ['outputs', row, 'stem'],
          message: t('only wav takes a stem, and this {format} names "{stem}"', { format, stem }),
        }
      : [],
  );
  if (slot) faults.push({ path: ['pattern'], message: t('{slot} in the name pattern stands for nothing', { slot }) });
  return faults;
}

/** Video needs even sides. At a limit of size, the frame keeps its shape. */
function scaled({ width, height }: Size, wanted: number): Size {
  if (wanted === 1) return { width, height };
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  const scale = clamp(wanted, LIMITS.minPixelsPerSide / short, LIMITS.pixelsPerSide / long);
  const even = (pixels: number): number => 2 * Math.round((pixels * scale) / 2);
  return { width: even(width), height: even(height) };
}

function* filesOf({ piece, delivery, size }: Order, order: number): Generator<Unnamed> {
  const layouts = delivery.layouts.filter((layout) => layout === null || hasLayout(piece, layout));
  for (const seed of delivery.seeds.length ? delivery.seeds : [piece.seed]) {
    for (const { format, pass, quality, scale, stem } of delivery.outputs) {
      const { hasPicture } = FORMATS[format];
      // Sound is made once, whatever the layouts.
      for (const name of hasPicture ? layouts : [null]) {
        const { layout, ...frame } = framingOf(piece, name ?? undefined);
        const { width, height } = size ?? scaled(frame, scale);
        yield { order, format, pass, quality, stem: hasPicture ? undefined : stem, layout, width, height, seed };
      }
    }
  }
}

function describe(file: Unnamed, { piece, fileName, delivery }: Order): Nameless {
  const { hasPicture, hasQuality, extension } = FORMATS[file.format];
  const size = `${file.width}x${file.height}`;
  const values = {
    title: piece.title,
    file: fileName?.replace(/(?<=.)\.[^.]*$/, '') ?? piece.title,
    layout: hasPicture ? (file.layout ?? shapeOf(piece)?.replace(':', 'x') ?? 'main') : '',
    size: hasPicture ? size : '',
    format: file.format,
    pass: file.stem ?? (file.pass === 'picture' ? '' : file.pass),
    quality: hasQuality ? file.quality : '',
    seed: String(file.seed),
  };
  const pattern = delivery.pattern.replace(TYPED_EXTENSION, '');
  return { pattern, values, extension: file.format === 'png' ? '' : `.${extension}` };
}

/** Pieces × seeds × outputs × layouts, each once and under a name of its own. Undefined if that is over the limit. */
export function expandDelivery(orders: readonly Order[]): PlannedFile[] | undefined {
  const unique = new Map<string, Nameless & { file: Unnamed }>();
  for (const [index, order] of orders.entries()) {
    for (const file of filesOf(order, index)) {
      const described = describe(file, order);
      const key = JSON.stringify([index, file.layout, described.values]);
      unique.set(key, { ...described, file });
      if (unique.size > DELIVERY_LIMITS.files) return undefined;
    }
  }
  const files = [...unique.values()];
  return nameFiles(files).map((name, index) => ({ ...files[index].file, name }));
}
