import { isDrawnMap, MAX_TEXTURE_FRAMES, type TextureTask } from '@moyun/core/bridge';
import { CRAFT_PALETTE_NAMES, TEXTURE_MAPS, TEXTURES } from '@moyun/core/craft';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import path from 'node:path';
import { textureJob } from '../services/exports/textureJob';
import { EXIT, UsageError } from './exits';
import { parseSeed, parseSize, type Size } from './flagValues';
import { namesFolder } from './outputNames';
import { renderToDisk } from './renderToDisk';
import { type SettingFlags, textureFromFlags } from './textureSettings';

const USUAL = { side: 800, frames: 90 };

interface TextureFlags extends SettingFlags, Pick<TextureTask, 'map' | 'frames' | 'refit'> {
  readonly output: string;
  readonly size?: Size;
  readonly normals?: TextureTask['normals'];
  readonly force: boolean;
}

function parseFrameCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 2 && Number(text) <= MAX_TEXTURE_FRAMES) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number from 2 to ${MAX_TEXTURE_FRAMES}.`);
}

export function withTextureFlags(command: Command): Command {
  const crafts = TEXTURES.map(({ name }) => name);
  return command
    .description('make a craft texture, one of its maps, or frames of it growing')
    .addArgument(new Argument('[craft]', 'may be left out with --preset').choices(crafts))
    .requiredOption('-o, --output <out>', 'a .png, a .svg, or FOLDER/ for numbered PNGs of it growing')
    .option('--seed <n>', "picks a variation (default: the preset's, or 1)", parseSeed)
    .option('--size <WxH>', `pixels (default: the picture's, or ${USUAL.side}x${USUAL.side})`, parseSize)
    .option('--refit', 'lay it out anew for a size that is not square, so that it tiles both ways')
    .option('--no-refit', 'cut it from the square (default: as the picture was, or this)')
    .addOption(new Option('--map <map>', 'what to draw').choices(TEXTURE_MAPS).default('color'))
    .addOption(
      new Option('--normals <convention>', 'for --map normal: green up (the default) or down').choices([
        'opengl',
        'directx',
      ]),
    )
    .option('--frames <n>', `how many go into a folder (default: ${USUAL.frames})`, parseFrameCount)
    .option('--preset <file>', 'a preset, or a PNG or an SVG that Moyun exported')
    .option('--set <name=value>', 'one setting; may be repeated', (text, earlier: string[] = []) => [...earlier, text])
    .option('--palette <palette>', `${CRAFT_PALETTE_NAMES.join(', ')}, or colours such as "#35507a,#e8e0cc"`);
}

function outputOf({
  output,
  map,
  normals,
  frames,
}: TextureFlags): Pick<TextureTask, 'format' | 'map' | 'normals' | 'frames'> {
  const isFolder = namesFolder(output);
  const format = isFolder ? 'png' : path.extname(output).slice(1).toLowerCase();
  if (format !== 'png' && format !== 'svg')
    throw new UsageError(`${output} must end in .png or .svg, or in / for a folder of frames`);
  if (frames && !isFolder) throw new UsageError('--frames needs a folder, such as -o frames/');
  if (normals && map !== 'normal') throw new UsageError('--normals goes with --map normal');
  if (!isDrawnMap(map) && (isFolder || format === 'svg')) {
    throw new UsageError(`a ${map} map is one .png; vectors and frames take --map color or alpha`);
  }
  return { format, map, normals: normals ?? 'opengl', frames: isFolder ? (frames ?? USUAL.frames) : undefined };
}

export async function textureCommand(
  craft: string | undefined,
  flags: TextureFlags,
  signal: AbortSignal,
): Promise<number> {
  const output = outputOf(flags);
  const { texture, width = USUAL.side, height = USUAL.side, refit } = await textureFromFlags(craft, flags);
  await renderToDisk(
    textureJob({ texture, width, height, ...flags.size, refit: flags.refit ?? refit, ...output }, flags.output),
    flags.force,
    signal,
  );
  return EXIT.done;
}
