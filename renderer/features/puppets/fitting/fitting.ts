import {
  type Artwork,
  cutOf,
  gatherPictures,
  meshedRig,
  type PartCut,
  type PartMesh,
  type Pictures,
  picturesIn,
  type Rig,
} from '@moyun/core/puppet';
import { useEffect } from 'react';
import { create } from 'zustand';
import type { FittedPart } from '../../../base/baking/Fitter';
import { currentPiece, useDocument } from '../../../base/document/documentStore';
import { useSources } from '../../../base/sources/sources';
import { puppetInHand, type PuppetInHand } from '../puppetInHand';
import { fitter } from './audits';

interface Fitting {
  /** Of the puppet, with the piece's files and its parts' cuts when it was fitted. */
  readonly name?: string;
  readonly key?: string;
  readonly parts: readonly FittedPart[];
  readonly pictures: Pictures;
}

export const useLastFitting = create<Fitting>(() => ({ parts: [], pictures: {} }));

/** As its beat has it on the stage. */
const meshed = ({ rig, placed }: PuppetInHand): Rig => (placed ? meshedRig(rig, placed.beat, currentPiece()) : rig);

function keyOf(hand: PuppetInHand): string {
  const cut = cutOf(meshed(hand));
  return useSources.getState().sources.keyOf(...picturesIn(cut)) + JSON.stringify(cut);
}

/** Fits the puppet in hand again whenever an edit that has ended calls for it. */
export function useKeptFitted(hand: PuppetInHand): void {
  const sources = useSources((state) => state.sources);
  const isDragging = useDocument(({ base }) => base !== null);
  const key = `${hand.name} ${keyOf(hand)}`;
  useEffect(() => {
    const now = puppetInHand();
    if (isDragging || !now) return;
    const job = new AbortController();
    const fit = async (key = keyOf(now)): Promise<void> => {
      const parts = await fitter.fit(meshed(now), sources, job.signal);
      const pictures = await gatherPictures(
        parts.map(({ cut }) => cut),
        sources,
      );
      if (!job.signal.aborted) useLastFitting.setState({ name: now.name, key, parts, pictures });
    };
    fit().catch((error) => job.signal.aborted || reportError(error));
    return () => job.abort();
  }, [key, sources, isDragging]);
}

/** A part that has been moved keeps its last mesh until the next is ready. */
function movedTo(part: FittedPart, { states: [first] }: PartCut): FittedPart {
  const old = part.cut.states.find(({ source }) => source === first.source) ?? first;
  const shift = [first.x - old.x, first.y - old.y];
  if (!shift.some(Boolean)) return part;
  const moved = (mesh: PartMesh): PartMesh => ({ ...mesh, points: mesh.points.map((at, i) => at + shift[i % 2]) });
  const states = part.cut.states.map(({ source, x, y }) => ({ source, x: x + shift[0], y: y + shift[1] }));
  return { ...part, cut: { ...part.cut, states }, mesh: moved(part.mesh), grid: moved(part.grid) };
}

interface FittedPuppet extends Artwork {
  readonly parts: readonly FittedPart[];
  readonly isCurrent: boolean;
}

/** The parts that show and have been fitted at some time, where they are now. */
export function fittedPuppet(hand: PuppetInHand, last = useLastFitting.getState()): FittedPuppet {
  const known = last.name === hand.name ? last.parts : [];
  const parts = cutOf(hand.rig).flatMap((cut) =>
    known.filter((part) => part.cut.id === cut.id).map((part) => movedTo(part, cut)),
  );
  const isCurrent = last.name === hand.name && last.key === keyOf(hand);
  return { parts, cuts: parts.map(({ cut }) => cut), pictures: last.pictures, isCurrent };
}

export const useFittedPuppet = (hand: PuppetInHand): FittedPuppet => fittedPuppet(hand, useLastFitting());
