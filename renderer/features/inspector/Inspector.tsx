import type { ComponentType, ReactNode } from 'react';
import { type Tab, Tabs } from '../../base/controls/Tabs';
import { usePiece } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { transport } from '../../base/playback/transport';
import { liveSelection, currentShot } from '../../base/selection/itemKinds';
import { select, type Selected, useSelection } from '../../base/selection/selection';
import { CueInspector } from '../score/CueInspector';
import { MarkerInspector } from '../score/MarkerInspector';
import { Mixer } from '../score/Mixer';
import { TrackInspector } from '../score/TrackInspector';
import { BeatInspector } from './BeatInspector';
import { PaletteEditor } from './PaletteEditor';
import { PieceInspector } from './PieceInspector';
import { SeveralInspector } from './SeveralInspector';
import { ShotInspector } from './ShotInspector';

const PAGES: Record<Selected['kind'], { label: string; Page: ComponentType<{ id: string }> }> = {
  beat: { label: 'Beat', Page: BeatInspector },
  shot: { label: 'Shot', Page: ShotInspector },
  piece: { label: 'Piece', Page: PieceInspector },
  cue: { label: 'Cue', Page: CueInspector },
  track: { label: 'Track', Page: TrackInspector },
  marker: { label: 'Marker', Page: MarkerInspector },
  markers: { label: 'Markers', Page: MarkerInspector },
  mixer: { label: 'Mixer', Page: Mixer },
};

/** The beat that began last before the playhead, or else the shot's first. */
function selectNearestBeat(): void {
  const { shot, start } = currentShot();
  const beats = shot.beats.toSorted((a, b) => a.start - b.start);
  const beat = beats.findLast((candidate) => start + candidate.start <= transport.time) ?? beats.at(0);
  if (beat) select({ kind: 'beat', id: beat.id });
}

export function Inspector(): ReactNode {
  const piece = usePiece();
  const selection = useSelection();
  const { kind, id = '' } = liveSelection(piece, selection.selected);
  const items = selection.items.filter((item) => liveSelection(piece, item) === item);
  const isSeveral = items.length > 1;
  const { Page } = PAGES[kind];
  const label = isSeveral ? 'Selection' : PAGES[kind].label;
  const tab = (of: Selected['kind'], open: () => void): Tab => ({
    label: PAGES[of].label,
    isCurrent: of === kind && !isSeveral,
    open,
  });
  const lasting = [
    tab('shot', () => select({ kind: 'shot', id: currentShot().shot.id })),
    tab('piece', () => select({ kind: 'piece' })),
    tab('mixer', () => select({ kind: 'mixer' })),
  ];
  // The first tab is whatever is selected on the timeline, or else leads to a beat.
  const first = lasting.some(({ isCurrent }) => isCurrent)
    ? currentShot(piece).shot.beats.length > 0 && tab('beat', selectNearestBeat)
    : { label, isCurrent: true, open() {} };
  return (
    <aside className="inspector" aria-label={t('Inspector')}>
      <Tabs label="Inspector" tabs={first ? [first, ...lasting] : lasting} />
      <div className="inspector-page" key={`${kind} ${id}`} role="tabpanel" aria-label={t(label)}>
        {isSeveral ? <SeveralInspector items={items} /> : <Page id={id} />}
      </div>
      <PaletteEditor />
    </aside>
  );
}
