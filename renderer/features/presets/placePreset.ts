import {
  addGroup,
  addPresetBeat,
  applyPreset,
  type Beat,
  COMMON_PARAMS,
  findBeat,
  GROUP_GESTURE,
  groupSheet,
  type Preset,
  shiftParamsTo,
  shotAt,
} from '@moyun/core';
import { currentPiece, edit } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { clearNotice, showNotice } from '../../base/notices/notices';
import type { DropPlace } from '../../base/placing/dropPlace';
import { placeBeatBy } from '../../base/placing/placeBeat';
import { transport } from '../../base/playback/transport';
import { lockNote } from '../../base/selection/editModes';
import { addAndSelect } from '../../base/selection/itemKinds';
import { currentSelection, select } from '../../base/selection/selection';
import { audition } from '../score/actions';

/** The beat that is being drawn at `time`, or else the selected one. */
function beatForCurve(time?: number): Beat | undefined {
  const selected = findBeat(currentPiece(), currentSelection().id ?? '')?.beat;
  if (time === undefined) return selected;
  const { shot, start } = shotAt(currentPiece(), time);
  const moving = shot.beats.filter((beat) => time >= start + beat.start && time <= start + beat.start + beat.duration);
  return moving.find((beat) => beat === selected) ?? moving.at(-1) ?? selected;
}

function giveCurve(preset: Preset, time?: number): void {
  const { id: beatId, locked } = beatForCurve(time) ?? {};
  if (beatId === undefined || locked) {
    const lines = [{ text: lockNote(locked) ?? t('Select a beat first, or drag the curve onto one on the timeline.') }];
    return showNotice({
      id: 'curve',
      severity: 'warning',
      title: locked ? t('This beat is locked') : t('A curve needs a beat'),
      lines,
    });
  }
  clearNotice('curve');
  edit((piece) => applyPreset(piece, preset, { time: 0, beatId }));
  select({ kind: 'beat', id: beatId });
}

/** Uses a preset where it was dropped, or else at the playhead. */
export function placePreset(preset: Preset, place: DropPlace = {}): void {
  const time = place.time ?? transport.time;
  if (preset.kind === 'curve') return giveCurve(preset, place.time);
  if (preset.kind === 'beat') {
    // The stage goes on to show the end of the beat, so that is when a moving mark lies where it was dropped.
    const beat = shiftParamsTo(preset.beat, COMMON_PARAMS, { x: place.x, y: place.y }, preset.beat.duration);
    const fields = { name: preset.name, ...beat };
    return placeBeatBy((piece, shotId, placed) => addPresetBeat(piece, shotId, preset, placed), fields, place);
  }
  if (preset.kind === 'group') {
    const sheet = groupSheet(preset);
    if (!sheet.ok) return;
    const { duration } = sheet.value.shots[0].beats.find(({ parent }) => !parent)!;
    const fields = { gesture: GROUP_GESTURE, duration };
    return placeBeatBy((piece, shotId, placed) => addGroup(piece, shotId, preset, placed), fields, place);
  }
  if (preset.kind !== 'sound') return void edit((piece) => applyPreset(piece, preset, { time }));
  const id = addAndSelect('cue', (piece) => applyPreset(piece, preset, { time }));
  if (id !== undefined) void audition(id);
}
