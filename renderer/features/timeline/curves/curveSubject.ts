import * as core from '@moyun/core';
import type { Edit } from '../../../base/document/documentStore';
import { fullLabel } from '../../../base/document/paramLabels';
import { bakery } from '../../../base/sources/sources';
import { type Channel, type ParamHolder, paramChannel, progressChannel } from './channels';

/** Whatever has curves: a beat, a shot's camera, or a cue. */
export interface CurveSubject {
  readonly id: string;
  readonly locked: boolean;
  readonly span: Channel['span'];
  readonly channels: readonly Channel[];
  /** The parameters that could take keys, and have none. */
  readonly unkeyed: readonly { readonly id: string; readonly label: string; keyAt(time: number): Edit }[];
}

/** These are offered once they are in use, which keeps the list short. The inspector can key any of them. */
const SELDOM_USED: core.ParamSpecs = { ...core.TRANSFORM_PARAMS, ...core.MOTION_PARAMS };

function paramsOf(holding: ParamHolder): Pick<CurveSubject, 'channels' | 'unkeyed'> {
  const { holder, specs, layout, start, span, rig, update } = holding;
  const names = Object.keys(specs).filter((name) => core.takesKeys(specs[name]));
  const isKeyed = (name: string): boolean => Boolean(core.keysIn(holder, name, layout)?.length);
  const isOffered = (name: string): boolean =>
    !core.unmetNeed(specs, holder, name, layout) &&
    (specs[name].label !== SELDOM_USED[name]?.label || core.holdsParam(specs, holder, name, layout));
  const keying = (name: string) => (time: number) =>
    update((now) =>
      core.editIn(now, specs, layout, (seen) =>
        core.toggleKey(seen, specs, name, core.clamp(time, span.from, span.to) - start),
      ),
    );
  return {
    channels: names.filter(isKeyed).map((name) => paramChannel(holding, name)),
    unkeyed: names
      .filter((name) => !isKeyed(name) && isOffered(name))
      .map((id) => ({ id, label: fullLabel(rig, id, specs[id]), keyAt: keying(id) })),
  };
}

type Curves = Omit<CurveSubject, 'id' | 'locked'>;

function beatCurves(piece: core.Piece, { id, start, beat, within }: core.ItemOfKind<'beat'>, layout?: string): Curves {
  const { duration, exit } = beat;
  const set =
    (changes: Parameters<typeof core.updateBeat>[2]): Edit =>
    (piece) =>
      core.updateBeat(piece, id, changes);
  const progress = progressChannel('Progress', beat.curve, start, duration, (curve) => set({ curve }));
  const isIdle = (frame?: string): boolean => Boolean(core.unmetCurveNeed(core.gestureOf(beat).params, beat, frame));
  const own = core.isGroup(beat) || [undefined, ...core.layoutsOf(beat)].every(isIdle) ? [] : [progress];
  if (exit.kind !== 'stay') {
    const leaves = start + duration + exit.after;
    own.push(progressChannel('Exit', exit.curve, leaves, exit.duration, (curve) => set({ exit: { ...exit, curve } })));
  }
  const { channels, unkeyed } = paramsOf({
    holder: beat,
    layout,
    specs: core.beatSpecs(piece, beat),
    rig: core.beatResource(piece, 'puppets', beat),
    pigments: Object.keys(piece.palette.pigments ?? {}),
    start,
    span: { from: within.start, to: Math.max(within.start + within.shot.duration, start + duration) },
    update: (change) => set((now) => core.keyedFields(change(now))),
  });
  return { span: progress.span, channels: [...own, ...channels], unkeyed };
}

function cameraCurves({ id, start, shot }: core.ItemOfKind<'shot'>, layout?: string): Curves {
  const span = { from: start, to: start + shot.duration };
  const update: ParamHolder['update'] = (change) => (piece) =>
    core.updateShot(piece, id, ({ camera }) => ({ camera: change(camera) }));
  return { span, ...paramsOf({ holder: shot.camera, specs: core.CAMERA_PARAMS, layout, start, span, update }) };
}

function cueCurves(piece: core.Piece, { id, start }: core.ItemOfKind<'cue'>): Curves {
  const cue = core.findCue(piece, id, bakery.sources)!;
  const span = { from: start, to: start + cue.length };
  const update: ParamHolder['update'] = (change) => (piece) =>
    core.updateCue(piece, id, (now) => ({ keys: undefined, ...change(now) }), bakery.sources);
  return { span, ...paramsOf({ holder: cue, specs: core.VOICES[cue.voice].params, start, span, update }) };
}

export function curveSubject(piece: core.Piece, id = '', layout?: string): CurveSubject | undefined {
  const item = core.pieceItems(piece).get(id);
  if (!item || item.kind === 'track' || item.kind === 'marker') return undefined;
  const curves =
    item.kind === 'beat'
      ? beatCurves(piece, item, layout)
      : item.kind === 'shot'
        ? cameraCurves(item, layout)
        : cueCurves(piece, item);
  return { id, locked: Boolean(item.locked), ...curves };
}
