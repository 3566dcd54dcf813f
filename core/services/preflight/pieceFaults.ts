import type { Translate } from '../../basics/i18n/english';
import { brokenReferences } from '../../piece/brokenReferences';
import { meantKey, misspelling } from '../../piece/meantKey';
import type { FieldPath, Problem } from '../../piece/problems';
import { interpretPiece } from '../../piece/readPiece';
import type { Beat, Piece } from '../../piece/schema';
import { BeatPlan } from '../../scene/BeatPlan';
import { deliveryFaults, lackingLayouts } from '../delivery/expandDelivery';

function* beatFaults(piece: Piece, beat: Beat, at: FieldPath, t: Translate): Generator<Problem> {
  const names = Object.keys(Reflect.get(beat, 'setAside') ?? {}).join(', ');
  if (names) {
    yield { path: [...at, 'setAside'], message: t('the gesture cannot use {names}, which was set aside', { names }) };
  }
  for (const name of Object.keys(beat.cues ?? {})) {
    const known = BeatPlan.alone(piece, beat).cues.map((cue) => cue.name);
    const meant = !known.includes(name) && meantKey(name, known);
    if (meant) yield misspelling([...at, 'cues', name], [...at, 'cues', meant], t);
  }
}

/** What a piece asks for in vain, as far as can be told without its files. */
export function pieceFaults(piece: Piece, t: Translate): Problem[] {
  const reading = interpretPiece(piece);
  const misspelt = (reading.ok ? reading.warnings : []).flatMap(({ path, meant }) =>
    meant ? misspelling(path, meant, t) : [],
  );
  const broken = [...brokenReferences(piece, t)].filter(({ meant }) => !meant);
  const inBeats = piece.shots.flatMap(({ beats }, index) =>
    beats.flatMap((beat, at) => [...beatFaults(piece, beat, ['shots', index, 'beats', at], t)]),
  );
  return [...misspelt, ...broken, ...inBeats];
}

/** What would stop an export of one of the piece's delivery sets. */
export function savedSetFaults(piece: Piece, t: Translate): Problem[] {
  return (piece.deliveries ?? []).flatMap((delivery, index) => {
    const layouts = lackingLayouts({ piece, fileName: null, delivery }).map((layout) => ({
      path: ['layouts'],
      message: t('the piece has no layout "{layout}"', { layout }),
    }));
    return [...layouts, ...deliveryFaults(delivery, t)].map(({ path, message }) => ({
      path: ['deliveries', index, ...path],
      message,
    }));
  });
}
