import { gestureOf } from '../gestures/registry';
import { resolveParams } from '../params/resolve';
import { shotPlan } from '../picture/scene/shotPlan';
import { fieldOf } from '../piece/paramHolders';
import type { FieldPath } from '../piece/problems';
import { puppetNamed } from '../piece/puppets';
import type { Beat, Piece } from '../piece/schema';
import { pieceDuration, placeShots, transitionReach } from '../piece/timing';
import { shownParts } from '../puppet/rig/rigSpace';
import { framingOf } from '../staging/layoutEdits';
import type { PictureScope, Scope } from './scope';
import { isSilenced } from './silencedStems';

/** Allows for rounding in the sum of the shots. */
const SLACK_SECONDS = 1e-9;

/** The fields that a beat is drawn from, those of its puppet's parts included. `at` is the path of the beat. */
export function drawnFields(piece: Piece, beat: Beat, at: FieldPath, layout?: string): FieldPath[] {
  const specs = gestureOf(beat).params;
  const values = resolveParams(specs, beat, 0, layout);
  const names = Object.keys(specs).filter((name) => (specs[name].needs ?? []).every((need) => need.isMet(values)));
  const rig = puppetNamed(piece, values.puppet);
  const parts = (rig ? shownParts(rig) : []).flatMap((part) => {
    const path = ['resources', 'puppets', String(values.puppet), 'parts', rig!.parts.indexOf(part), 'states'];
    return part.states.map((_, state) => [...path, state, 'source']);
  });
  return [[...at, 'setAside'], ...names.map((name) => [...at, ...fieldOf(beat, name, layout)]), ...parts];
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
    if (pass === 'paper') continue;
    for (const mark of shotPlan(piece, index, framingOf(piece, layout)).marks) {
      const [appears, goes] = [mark.member.appearsAt, mark.member.goneAt].map((age) => start + mark.start + age);
      if (appears > to + SLACK_SECONDS || goes < Math.max(from, opens)) continue;
      for (const { member } of [mark, ...mark.wetBeneath]) shown.add(member.beat);
    }
  }
  for (const [index, { beats }] of piece.shots.entries()) {
    for (const [at, beat] of beats.entries()) {
      if (shown.has(beat)) yield* drawnFields(piece, beat, ['shots', index, 'beats', at], layout);
    }
  }
}

function* soundFields(piece: Piece): Generator<FieldPath> {
  const end = pieceDuration(piece);
  for (const [index, { muted, start }] of piece.tracks.entries()) {
    if (!muted && start < end && !isSilenced(piece, 'imported')) yield ['tracks', index, 'source'];
  }
  for (const [index, { beats, duration }] of piece.shots.entries()) {
    for (const [at, { muted, start }] of beats.entries()) {
      // A beat sounds like the material that it draws.
      if (!muted && start < duration) yield ['shots', index, 'beats', at, 'params', 'texture'];
    }
  }
}

/** Of the fields that can name something, those that an export reads, as `String(path)`. */
export function neededFields(piece: Piece, { picture, sound }: Scope): Set<string> {
  const paths = [...(picture ? pictureFields(piece, picture) : []), ...(sound ? soundFields(piece) : [])];
  return new Set(paths.map(String));
}
