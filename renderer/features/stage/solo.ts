import { type Beat, Family, isGroup, type Piece, type Shot } from '@moyun/core';
import { create } from 'zustand';
import { useDocument } from '../../base/document/documentStore';

type Ids = ReadonlySet<string>;

/** The beats that the stage shows alone. It is a way of looking: never saved, undone or exported. */
export const useSolo = create<{ ids: Ids }>(() => ({ ids: new Set() }));

export function soloBeats(changed: readonly string[], isOn: boolean): void {
  const others = [...useSolo.getState().ids].filter((id) => !changed.includes(id));
  useSolo.setState({ ids: new Set(isOn ? [...others, ...changed] : others) });
}

export const endSolo = (): void => useSolo.setState({ ids: new Set() });

/** Soloed beats and their mattes, with all that those hold and the groups round them. */
function keptBeats(shot: Shot, ids: Ids): Set<Beat> {
  const family = Family.of(shot);
  const whole = new Set(shot.beats.filter(({ id }) => ids.has(id)));
  const kept = new Set<Beat>();
  for (const beat of whole) {
    for (const child of family.childrenOf(beat)) whole.add(child);
    for (const each of [beat, ...family.ancestorsOf(beat)]) {
      const matte = family.matteOf(each);
      if (matte) whole.add(matte);
      kept.add(each);
    }
  }
  return kept;
}

// The stage tells what an edit has changed by identity, so what it leaves alone must give the same objects again.
const mutedBeats = new WeakMap<Beat, Beat>();
const soloedParts = new WeakMap<object, { ids: Ids; part: unknown }>();

function keptFor<Part extends object>(part: Part, ids: Ids, make: () => Part): Part {
  if (soloedParts.get(part)?.ids !== ids) soloedParts.set(part, { ids, part: make() });
  return soloedParts.get(part)!.part as Part;
}

/** It lets go of its matte, so that a matte which is soloed by itself is seen. */
function muted(beat: Beat): Beat {
  return mutedBeats.get(beat) ?? mutedBeats.set(beat, { ...beat, muted: true, matte: undefined }).get(beat)!;
}

/** The piece with every other beat muted. It is only for drawing: no edit may start from it. */
export function soloed(piece: Piece, ids = useSolo.getState().ids): Piece {
  const soloedShot = (shot: Shot): Shot => {
    const kept = keptBeats(shot, ids);
    return { ...shot, beats: shot.beats.map((beat) => (kept.has(beat) ? beat : muted(beat))) };
  };
  if (!ids.size) return piece;
  return keptFor(piece, ids, () => ({
    ...piece,
    shots: piece.shots.map((shot) => keptFor(shot, ids, () => soloedShot(shot))),
  }));
}

// Solo ends with the piece, and for a beat that is gone. A new beat is soloed too, or it would be made unseen.
useDocument.subscribe(({ file, piece }, before) => {
  const { ids } = useSolo.getState();
  if (!ids.size || piece === before.piece) return;
  if (file.handle !== before.file.handle) return endSolo();
  const [now, was] = [piece, before.piece].map(
    ({ shots }) => new Set(shots.flatMap(({ beats }) => beats.map(({ id }) => id))),
  );
  const marks = piece.shots.flatMap(({ beats }) => beats.filter((beat) => !was.has(beat.id) && !isGroup(beat)));
  const staying = [...ids].filter((id) => now.has(id));
  if (staying.length < ids.size || marks.length)
    useSolo.setState({ ids: new Set([...staying, ...marks.map(({ id }) => id)]) });
});
