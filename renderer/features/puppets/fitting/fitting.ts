import { compose, IDENTITY, invert, placement } from '@moyun/core';
import {
  type Artwork,
  cutOf,
  gatherPictures,
  meshedRig,
  type PartCut,
  type Pictures,
  picturesIn,
  placeMesh,
  type Rig,
} from '@moyun/core/puppet';
import { useEffect } from 'react';
import { create } from 'zustand';
import type { FittedPart } from '../../../base/baking/PuppetWorkers';
import { currentPiece, useDocument } from '../../../base/document/documentStore';
import { useSources } from '../../../base/sources/sources';
import { currentPuppet, type CurrentPuppet } from '../currentPuppet';
import { puppetWorkers } from './audits';

interface Fitting {
  /** Of the puppet, with the piece's files and its parts' cuts when it was fitted. */
  readonly name?: string;
  readonly key?: string;
  readonly parts: readonly FittedPart[];
  readonly pictures: Pictures;
}

export const useLastFitting = create<Fitting>(() => ({ parts: [], pictures: {} }));

/** As its beat has it on the stage. */
const meshed = ({ rig, placed }: CurrentPuppet): Rig => (placed ? meshedRig(rig, placed.beat, currentPiece()) : rig);

function keyOf(current: CurrentPuppet): string {
  const cut = cutOf(meshed(current));
  return useSources.getState().sources.keyOf(...picturesIn(cut)) + JSON.stringify(cut);
}

/** Fits the current puppet again whenever an edit that has ended calls for it. */
export function useKeptFitted(current: CurrentPuppet): void {
  const sources = useSources((state) => state.sources);
  const isDragging = useDocument(({ base }) => base !== null);
  const key = `${current.name} ${keyOf(current)}`;
  useEffect(() => {
    const now = currentPuppet();
    if (isDragging || !now) return;
    const job = new AbortController();
    const fit = async (key = keyOf(now)): Promise<void> => {
      const parts = await puppetWorkers.fit(meshed(now), sources, job.signal);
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

/** A part that has been moved, turned, scaled or flipped keeps its last mesh until the next is ready. */
function movedTo(part: FittedPart, { states: [first], toDrawing }: PartCut): FittedPart {
  const { cut, mesh, grid } = part;
  const old = cut.states.find(({ source }) => source === first.source) ?? first;
  const [dx, dy] = [first.x - old.x, first.y - old.y];
  if (!dx && !dy && toDrawing?.join() === cut.toDrawing?.join()) return part;
  const map = compose(compose(toDrawing ?? IDENTITY, placement(dx, dy)), invert(cut.toDrawing ?? IDENTITY));
  const states = cut.states.map(({ source, x, y }) => ({ source, x: x + dx, y: y + dy }));
  return { ...part, cut: { ...cut, states, toDrawing }, mesh: placeMesh(mesh, map), grid: placeMesh(grid, map) };
}

interface FittedPuppet extends Artwork {
  readonly parts: readonly FittedPart[];
  readonly isCurrent: boolean;
}

/** The parts that show and have been fitted at some time, where they are now. */
export function fittedPuppet(current: CurrentPuppet, last = useLastFitting.getState()): FittedPuppet {
  const known = last.name === current.name ? last.parts : [];
  const parts = cutOf(current.rig).flatMap((cut) =>
    known.filter((part) => part.cut.id === cut.id).map((part) => movedTo(part, cut)),
  );
  const isCurrent = last.name === current.name && last.key === keyOf(current);
  return { parts, cuts: parts.map(({ cut }) => cut), pictures: last.pictures, isCurrent };
}

export const useFittedPuppet = (current: CurrentPuppet): FittedPuppet => fittedPuppet(current, useLastFitting());
