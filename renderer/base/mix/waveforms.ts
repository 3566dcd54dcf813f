import type { Waveform } from '@moyun/core/sound';
import { create } from 'zustand';
import { currentPiece, useDocument } from '../document/documentStore';
import { useSources } from '../sources/sources';
import { scorer } from './score';

/** The peaks and lengths of the tracks' files, by source, as each is decoded. The score names a file that cannot be. */
export const useWaveforms = create<{ waveforms: ReadonlyMap<string, Waveform> }>(() => ({ waveforms: new Map() }));

export const currentWaveforms = (): ReadonlyMap<string, Waveform> => useWaveforms.getState().waveforms;

let asked = new Set<string>();

async function decode(source: string): Promise<void> {
  const { sources } = useSources.getState();
  const waveform = await scorer.waveform(sources, source).catch(() => undefined);
  if (sources !== useSources.getState().sources) return;
  const waveforms = new Map([...currentWaveforms()].filter(([other]) => other !== source && asked.has(other)));
  useWaveforms.setState({ waveforms: waveform ? waveforms.set(source, waveform) : waveforms });
}

function decodeTracks(known: ReadonlySet<string>): void {
  asked = new Set(currentPiece().tracks.map(({ source }) => source));
  for (const source of asked) if (!known.has(source)) void decode(source);
}

useDocument.subscribe((now, before) => now.piece.tracks !== before.piece.tracks && decodeTracks(asked));
useSources.subscribe((now, before) => now.sources !== before.sources && decodeTracks(new Set()));
