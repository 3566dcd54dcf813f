import { keysIn, resolveParams } from '../../basics/params/resolve';
import type { ParamSpec } from '../../basics/params/spec';
import { gestureOf } from '../../library/gestures/registry';
import { resourceKind } from '../../piece/declarations';
import { Family } from '../../piece/family';
import { followedTracks } from '../../piece/follows';
import { fieldOf } from '../../piece/paramHolders';
import type { FieldPath } from '../../piece/problems';
import { resourceNamed, resourceParams } from '../../piece/resources';
import type { Beat, Piece } from '../../piece/schema';
import { pieceDuration, placeShots, transitionReach } from '../../piece/timing';
import { framingOf } from '../../scene/edits/layoutEdits';
import { shotPlan } from '../../scene/shotPlan';
import type { PictureScope, Scope } from './scope';
import { isSilenced } from './silencedStems';
import { contentsOf, drawnIn, followedIn, measuredIn, type Stretch } from './usedBeats';

/** Allows for rounding in the sum of the shots. */
const SLACK_SECONDS = 1e-9;

/** Where a parameter's values are stored, for one layout: in its keys if it has any. */
function valueFields(beat: Beat, name: string, layout?: string): FieldPath[] {
  const keys = keysIn(beat, name, layout);
  if (!keys?.length) return [fieldOf(beat, name, layout)];
  const holder = keys === beat.keys?.[name] ? ['keys'] : ['layoutKeys', layout!];
  return keys.map((_, index) => [...holder, name, index, 'value']);
}

/** The fields that a beat is drawn from, those of its resources' pictures included. `at` is the path of the beat. */
export function drawnFields(piece: Piece, beat: Beat, at: FieldPath, layout?: string): FieldPath[] {
  const specs = gestureOf(beat).params;
  const values = resolveParams(specs, beat, 0, layout);
  const names = Object.keys(specs).filter((name) => (specs[name].needs ?? []).every((need) => need.isMet(values)));
  const parts = resourceParams(beat).flatMap(({ param, table }) => {
    const resource = resourceNamed(piece, table, values[param]);
    const pictures = (resource && resourceKind(table).pictures?.(resource)) ?? [];
    return pictures.flatMap(({ path, isShown }) =>
      isShown ? [['resources', table, String(values[param]), ...path]] : [],
    );
  });
  return [
    [...at, 'setAside'],
    [...at, 'matte'],
    ...names.flatMap((name) => valueFields(beat, name, layout).map((field) => [...at, ...field])),
    ...parts,
  ];
}

const isDrawing = (spec: ParamSpec): boolean => spec.kind === 'source' && spec.accepts === 'svg';
const isTexture = (spec: ParamSpec): boolean => spec.kind === 'resource' && spec.table === 'textures';

const givesBox = (spec: ParamSpec): boolean =>
  spec.kind === 'source' ? spec.accepts !== 'font' : spec.kind === 'resource' && !isTexture(spec);

function paramsThat(is: (spec: ParamSpec) => boolean, beat: Beat, at: FieldPath, layout?: string): FieldPath[] {
  const specs = Object.entries(gestureOf(beat).params);
  return specs.flatMap(([name, spec]) => (is(spec) ? [[...at, ...fieldOf(beat, name, layout)]] : []));
}

function* pictureFields(piece: Piece, { layout, pass, from = 0, to = Infinity }: PictureScope): Generator<FieldPath> {
  // Those that do not show may still place others: by their lines for the camera, or by their boxes for a group.
  const [shown, placing, measured] = [new Set<Beat>(), new Set<Beat>(), new Set<Beat>()];
  for (const { shot, index, start } of placeShots(piece)) {
    const opens = start - transitionReach(piece, index) - SLACK_SECONDS;
    const isLast = index === piece.shots.length - 1;
    const closes = isLast ? Infinity : start + shot.duration + transitionReach(piece, index + 1) - SLACK_SECONDS;
    if (to < opens || from >= closes) continue;
    yield ['shots', index, 'texture', 'name'];
    yield ['shots', index, 'camera', ...fieldOf(shot.camera, 'follow', layout)];
    const followed = followedIn(shot, layout);
    if (followed) {
      yield* paramsThat(isDrawing, followed, ['shots', index, 'beats', shot.beats.indexOf(followed)], layout);
      for (const beat of [followed, ...Family.of(shot).ancestorsOf(followed)]) placing.add(beat);
      measured.add(followed);
    }
    if (pass === 'paper') continue;
    const stretch: Stretch = [Math.max(from, opens) - start - SLACK_SECONDS, to - start + SLACK_SECONDS];
    const drawn = drawnIn(shotPlan(piece, index, framingOf(piece, layout)), stretch);
    for (const { plan } of drawn) shown.add(plan.beat);
    for (const group of measuredIn(drawn, stretch, layout)) measured.add(group);
  }
  for (const [index, shot] of piece.shots.entries()) {
    const boxed = new Set(shot.beats.flatMap((beat) => (measured.has(beat) ? contentsOf(shot, beat) : [])));
    for (const [at, beat] of shot.beats.entries()) {
      const path = ['shots', index, 'beats', at];
      if (shown.has(beat)) yield* drawnFields(piece, beat, path, layout);
      else if (boxed.has(beat)) yield* paramsThat(givesBox, beat, path, layout);
      else if (!placing.has(beat)) continue;
      placing.add(beat);
      yield [...path, 'parent'];
      for (const name of Object.keys(beat.follows ?? {}))
        yield* [
          [...path, 'follows', name],
          [...path, 'follows', name, 'track'],
        ];
    }
  }
  for (const track of followedTracks(piece.tracks, [...placing]))
    yield ['tracks', piece.tracks.indexOf(track), 'source'];
}

function* soundFields(piece: Piece): Generator<FieldPath> {
  const end = pieceDuration(piece);
  for (const [index, { muted, start }] of piece.tracks.entries()) {
    if (!muted && start < end && !isSilenced(piece, 'imported')) yield ['tracks', index, 'source'];
  }
  for (const [index, { beats, duration }] of piece.shots.entries()) {
    for (const [at, beat] of beats.entries()) {
      // A beat may sound like the texture that it draws, or follow the lines of its SVG.
      if (!Family.of({ beats }).inherits(beat, 'muted') && beat.start < duration)
        yield* paramsThat((spec) => isTexture(spec) || isDrawing(spec), beat, ['shots', index, 'beats', at]);
    }
  }
}

/** Of the fields that can name something, those that an export reads, as `String(path)`. */
export function neededFields(piece: Piece, { picture, sound }: Scope): Set<string> {
  const paths = [...(picture ? pictureFields(piece, picture) : []), ...(sound ? soundFields(piece) : [])];
  return new Set(paths.map(String));
}
