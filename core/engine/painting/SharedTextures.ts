import { LRUCache } from 'lru-cache';
import { type DataTexture, MirroredRepeatWrapping } from 'three';
import { completePalette, isInkPale, type Palette } from '../../basics/colour/palette';
import { pigmentNamed } from '../../basics/colour/pigments';
import { eachChannel, hexToEncoded, type Rgb } from '../../basics/colour/srgb';
import { CONTACT_STEPS, contactTable, type ContactTable } from '../../basics/time/contactTable';
import type { Curve } from '../../basics/time/curve';
import { BLANK_PAPER, type PaperTile } from '../../materials/paper/bakePaper';
import { WICK_SIDE, wickTile } from '../../materials/paper/wickTile';
import { inkRamp, RAMP_SIZE } from '../../materials/pigment/inkRamp';
import { bandsOf, hazeBend, type Paint, paintOf } from '../../materials/pigment/paints';
import type { BakeRequest } from '../baking/requests';
import { dataTexture, rectGeometry } from '../gpu/resources';
import type { Uniforms } from '../gpu/shader';
import { FLOW_SIDE, flowField } from './flowField';

export interface PaperTextures {
  readonly texture: DataTexture;
  readonly side: number;
  /** A paper texture's own colours. */
  readonly tint?: DataTexture;
}

export interface PaletteTextures {
  readonly key: string;
  /** Stands for all of it that marks with named pigments are drawn with. */
  readonly tintKey: string;
  readonly ramp: DataTexture;
  readonly uniforms: Uniforms;
  /** In place of those, for a shot with named pigments, which may be darker or lighter than any swatch. */
  readonly tintedUniforms: Uniforms;
  paintOf(name: string): Paint;
}

const MAX_CURVES = 64;
const MAX_PAPERS = 5;
/** Keeps the ratios of a black paper finite. */
const DIMMEST_PAPER = 1 / 255;

function uploadPaper({ pixels, side, colours, isMirrored }: PaperTile): PaperTextures {
  const upload = (data: Uint8Array): DataTexture => {
    const texture = dataTexture(data, side, side, { mipmaps: true, repeats: true });
    if (isMirrored) texture.wrapS = texture.wrapT = MirroredRepeatWrapping;
    return texture;
  };
  return { texture: upload(pixels), side, tint: colours && upload(colours) };
}

function uploadPalette(key: string, palette: Palette): PaletteTextures {
  const colours = completePalette(palette);
  const [paper, shade, deep] = [colours.paper, colours.paperShade, colours.paperDeep].map(hexToEncoded);
  const inkColour = hexToEncoded(colours.ink);
  const swatches = Object.values(colours).map(hexToEncoded);
  const { ink, accent } = RAMP_SIZE;
  const ramp = dataTexture(inkRamp(colours), ink, accent);
  const uniforms = {
    rampMap: ramp,
    rampWindow: [1 - 1 / ink, 1 - 1 / accent, 0.5 / ink, 0.5 / accent],
    paperColour: paper,
    shadeStep: eachChannel((c) => (shade[c] - paper[c]) / Math.max(paper[c], DIMMEST_PAPER)),
    deepStep: eachChannel((c) => (deep[c] - shade[c]) / Math.max(paper[c], DIMMEST_PAPER)),
    inkColour,
    accentColour: hexToEncoded(colours.accent),
    isInkPale: isInkPale(colours),
    paperBands: bandsOf(palette, colours.paper),
    hazeBend: hazeBend(palette),
  };
  const within = (all: readonly Rgb[]): Uniforms => ({
    ...uniforms,
    darkest: eachChannel((c) => Math.min(...all.map((colour) => colour[c]))),
    lightest: eachChannel((c) => (inkColour[c] > paper[c] ? Math.max(...all.map((colour) => colour[c])) : 1)),
  });
  const named = Object.keys(palette.pigments ?? {}).flatMap((name) => pigmentNamed(palette, name)?.colour ?? []);
  const paints = new Map<string, Paint>();
  return {
    ...{ key, ramp, uniforms: within(swatches), tintedUniforms: within([...swatches, ...named.map(hexToEncoded)]) },
    tintKey: JSON.stringify([colours.paper, colours.accent, colours.accentHaze, palette.pigments]),
    paintOf: (name) => paints.get(name) ?? paints.set(name, paintOf(palette, name)).get(name)!,
  };
}

/** The textures that every mark shares, made when first needed. */
export class SharedTextures {
  readonly unitSquare = rectGeometry([[0, 0, 1, 1]]);
  readonly blankPaper = uploadPaper(BLANK_PAPER);
  readonly flow = dataTexture(flowField(), FLOW_SIDE, FLOW_SIDE, { repeats: true });
  /** By the keys of their requests. */
  readonly papers = new LRUCache<string, PaperTextures>({
    max: MAX_PAPERS,
    dispose: ({ texture, tint }) => [texture, tint].forEach((map) => map?.dispose()),
  });
  private lastPalette?: PaletteTextures;
  private wickMap?: DataTexture;
  private readonly curves = new LRUCache<ContactTable, DataTexture>({
    max: MAX_CURVES,
    dispose: (texture) => texture.dispose(),
    memoMethod: ({ shares }) => dataTexture(shares, CONTACT_STEPS, 1),
  });

  get wick(): DataTexture {
    return (this.wickMap ??= dataTexture(wickTile(), WICK_SIDE, WICK_SIDE, { repeats: true }));
  }

  addPaper({ key }: BakeRequest, tile: PaperTile): void {
    if (!this.papers.has(key)) this.papers.set(key, uploadPaper(tile));
  }

  palette(palette: Palette): PaletteTextures {
    const key = JSON.stringify(palette);
    if (this.lastPalette?.key !== key) {
      this.lastPalette?.ramp.dispose();
      this.lastPalette = uploadPalette(key, palette);
    }
    return this.lastPalette;
  }

  contactMap(curve: Curve): DataTexture {
    return this.curves.memo(contactTable(curve));
  }

  dispose(): void {
    this.papers.clear();
    for (const resource of [this.blankPaper.texture, this.unitSquare, this.flow, this.wickMap, this.lastPalette?.ramp])
      resource?.dispose();
    this.curves.clear();
  }
}
