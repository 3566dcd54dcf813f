import type { Translate } from '../basics/i18n/english';
import type { Keyed } from '../basics/params/resolve';
import { beatSpecs } from './beatSpecs';
import { Family } from './family';
import { canFollow } from './follows';
import { meantKey, misspelling } from './meantKey';
import { paramHolders } from './paramHolders';
import { missingPigments } from './pigmentUses';
import type { FieldPath, Problem } from './problems';
import { resourceNamed, resourceUses, tableNames } from './resources';
import type { Beat, Piece } from './schema';

function* strayLayouts(piece: Piece, holder: Keyed, at: FieldPath, t: Translate): Generator<Problem> {
  const known = Object.keys(piece.layouts ?? {});
  for (const field of ['layouts', 'layoutKeys'] as const) {
    for (const name of Object.keys(holder[field] ?? {})) {
      const meant = !known.includes(name) && meantKey(name, known);
      if (meant) yield misspelling([...at, field, name], [...at, field, meant], t);
    }
  }
}

function* brokenFollows(piece: Piece, beat: Beat, at: FieldPath, t: Translate): Generator<Problem> {
  for (const [name, { track }] of Object.entries(beat.follows ?? {})) {
    const path = [...at, 'follows', name];
    const known = Object.entries(beatSpecs(piece, beat)).flatMap(([each, spec]) => (canFollow(spec) ? each : []));
    if (!known.includes(name)) {
      const meant = meantKey(name, known);
      yield {
        path,
        message: meant
          ? misspelling(path, [...at, 'follows', meant], t).message
          : t('only a live number of this beat can follow a track'),
      };
    }
    if (!piece.tracks.some(({ id }) => id === track))
      yield { path: [...path, 'track'], message: t('no track has the id "{id}"', { id: track }) };
  }
}

/** The fields that name a resource, a pigment, a beat, a track or a layout which the piece does not have. */
export function* brokenReferences(piece: Piece, t: Translate): Generator<Problem> {
  for (const table of tableNames()) {
    for (const { name, path } of resourceUses(piece, table)) {
      if (!resourceNamed(piece, table, name))
        yield { path, message: t('resources.{table} has none named "{name}"', { table, name }) };
    }
  }
  for (const [index, { camera, beats }] of piece.shots.entries()) {
    for (const { field, params } of paramHolders(camera)) {
      const id = params.follow;
      if (!id || beats.some((beat) => beat.id === id)) continue;
      const message = t('no beat of this shot has the id "{id}", for the camera to follow', { id: String(id) });
      yield { path: ['shots', index, 'camera', ...field, 'follow'], message };
    }
    yield* strayLayouts(piece, camera, ['shots', index, 'camera'], t);
    const family = Family.of({ beats });
    for (const [at, beat] of beats.entries()) {
      const path = ['shots', index, 'beats', at];
      yield* strayLayouts(piece, beat, path, t);
      yield* brokenFollows(piece, beat, path, t);
      yield* missingPigments(piece.palette, beat, path, t);
      if (beat.parent && !family.parentOf(beat))
        yield { path: [...path, 'parent'], message: t('no group of this shot has the id "{id}"', { id: beat.parent }) };
      if (beat.matte && !family.matteOf(beat))
        yield { path: [...path, 'matte'], message: t('no beat of this shot has the id "{id}"', { id: beat.matte }) };
    }
  }
}
