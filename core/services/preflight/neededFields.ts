import { resolveParams } from '../../basics/params/resolve';
import type { ParamSpec } from '../../basics/params/spec';
import { gestureOf } from '../../library/gestures/registry';
import { resourceKind } from '../../piece/declarations';
import { followedTracks } from '../../piece/follows';
import { fieldOf } from '../../piece/paramHolders';
import type { FieldPath } from '../../piece/problems';
import { resourceNamed, resourceParams } from '../../piece/resources';
import type { Beat, Piece } from '../../piece/schema';
import { CAMERA_PARAMS } from '../../piece/settings';
import { pieceDuration, placeShots, transitionReach } from '../../piece/timing';
import { framingOf } from '../../scene/edits/layoutEdits';
import { lineOf } from '../../scene/placeShot';
import { shotPlan } from '../../scene/shotPlan';
import type { PictureScope, Scope } from './scope';
import { isSilenced } from './silencedStems';

/** Allows for rounding in the sum of the shots. */
const SLACK_SECONDS = 1e-9;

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
    [...at, 'parent'],
    [...at, 'matte'],
    ...names.map((name) => [...at, ...fieldOf(beat, name, layout)]),
    ...parts,
  ];
}

const isDrawing = (spec: ParamSpec): boolean => spec.kind === 'source' && spec.accepts === 'svg';
const isTexture = (spec: ParamSpec): boolean => spec.kind === 'resource' && spec.table === 'textures';

function paramsThat(is: (spec: ParamSpec) => boolean, beat: Beat, at: FieldPath, layout?: string): FieldPath[] {
  const specs = Object.entries(gestureOf(beat).params);
  return specs.flatMap(([name, spec]) => (is(spec) ? [[...at, ...fieldOf(beat, name, layout)]] : []));
}

function* pictureFields(piece: Piece, { layout, pass, from = 0, to = Infinity }: PictureScope): Generator<FieldPath> {
  const shown = new Set<Beat>();
  for (const { shot, index, start } of placeShots(piece)) {
    const opens = start - transitionReach(piece, index) - SLACK_SECONDS;
    const isLast = index === piece.shots.length - 1;
    const closes = isLast ? Infinity : start + shot.duration + transitionReach(piece, index + 1) - SLACK_SECONDS;
    if (to < opens || from >= closes) continue;
    yield ['shots', index, 'texture', 'name'];
    yield ['shots', index, 'camera', ...fieldOf(shot.camera, 'follow', layout)];
    // The camera follows the lines of a drawing even while they do not show.
    const { follow } = resolveParams(CAMERA_PARAMS, shot.camera, 0, layout);
    const followed = shot.beats.findIndex(({ id }) => id === follow);
    if (followed >= 0) yield* paramsThat(isDrawing, shot.beats[followed], ['shots', index, 'beats', followed], layout);
    if (pass === 'paper') continue;
    for (const placed of shotPlan(piece, index, framingOf(piece, layout)).beats) {
      const [appears, goes] = [placed.plan.life.appearsAt, placed.goneAt].map((age) => start + placed.start + age);
      if (appears > to + SLACK_SECONDS || goes < Math.max(from, opens)) continue;
      for (const { plan } of [placed, ...placed.wetBeneath].flatMap(lineOf)) shown.add(plan.beat);
    }
  }
  for (const [index, { beats }] of piece.shots.entries()) {
    for (const [at, beat] of beats.entries()) {
      if (!shown.has(beat)) continue;
      const path = ['shots', index, 'beats', at];
      yield* drawnFields(piece, beat, path, layout);
      for (const name of Object.keys(beat.follows ?? {}))
        yield* [
          [...path, 'follows', name],
          [...path, 'follows', name, 'track'],
        ];
    }
  }
  for (const track of followedTracks(piece.tracks, [...shown])) yield ['tracks', piece.tracks.indexOf(track), 'source'];
}

function* soundFields(piece: Piece): Generator<FieldPath> {
  const end = pieceDuration(piece);
  for (const [index, { muted, start }] of piece.tracks.entries()) {
    if (!muted && start < end && !isSilenced(piece, 'imported')) yield ['tracks', index, 'source'];
  }
  for (const [index, { beats, duration }] of piece.shots.entries()) {
    for (const [at, beat] of beats.entries()) {
      // A beat may sound like the texture that it draws, or follow the lines of its SVG.
      if (!beat.muted && beat.start < duration)
        yield* paramsThat((spec) => isTexture(spec) || isDrawing(spec), beat, ['shots', index, 'beats', at]);
    }
  }
}

/** Of the fields that can name something, those that an export reads, as `String(path)`. */
export function neededFields(piece: Piece, { picture, sound }: Scope): Set<string> {
  const paths = [...(picture ? pictureFields(piece, picture) : []), ...(sound ? soundFields(piece) : [])];
  return new Set(paths.map(String));
}
