import { addBeatWith, paperShot } from '../../library/textures/textureEdits';
import { adoptPigments, repigmented, updateBeat, updatePiece, updateShot } from '../../piece/edits';
import type { Beat, Piece } from '../../piece/schema';
import { shotAt } from '../../piece/timing';
import { addCue } from '../editing/sound/cueEdits';
import { addGroup } from './groupPresets';
import type { BeatPreset, PresetContent } from './schema';

export interface PresetTarget {
  /** Seconds from the start of the piece: where a beat, a group or a sound is added, and whose shot takes a paper or a texture. */
  readonly time: number;
  /** The beat that takes a curve, or the id to give an added beat. */
  readonly beatId?: string;
}

/** Lays a preset's beat on top of a shot, with its texture and its pigments. `fields` go in place of its own. */
export function addPresetBeat(piece: Piece, shotId: string, preset: BeatPreset, fields: Partial<Beat>): Piece {
  const adopted = adoptPigments(piece, preset.pigments);
  if (!adopted) return piece;
  const beat = repigmented({ ...preset.beat, ...fields }, adopted.names);
  const result = addBeatWith(adopted.piece, shotId, beat, preset.texture);
  return result === adopted.piece ? piece : result;
}

/** Copies a preset's values into a piece, which never depends on the preset afterwards. */
export function applyPreset(
  piece: Piece,
  preset: PresetContent & { readonly name?: string },
  { time, beatId = '' }: PresetTarget,
): Piece {
  const { shot, start } = shotAt(piece, time);
  switch (preset.kind) {
    case 'beat': {
      const fields = { name: preset.name, ...preset.beat, id: beatId || preset.beat.id, start: time - start };
      return addPresetBeat(piece, shot.id, preset, fields);
    }
    case 'group':
      return addGroup(piece, shot.id, preset, { start: time - start });
    case 'palette':
      return updatePiece(piece, { palette: preset.palette });
    case 'paper':
      return updateShot(piece, shot.id, { paper: preset.paper });
    case 'texture':
      return paperShot(piece, shot.id, preset.name ?? preset.texture.kind, preset.texture);
    case 'curve':
      return updateBeat(piece, beatId, { curve: preset.curve });
    case 'sound': {
      const { voice, name = preset.name, seed, seedId, params, keys } = preset.cue;
      return addCue(piece, {
        voice,
        name,
        seed,
        ...(seedId && { seedId }),
        params,
        ...(keys && { keys }),
        start: time,
      });
    }
  }
}
