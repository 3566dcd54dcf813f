import { dealings, dealOntoMarkers, retimableBeats, sequenceBeats } from '@moyun/core';
import { type CommandBody, defineCommands } from '../commands/command';
import { openDialog } from '../dialogs/dialogs';
import { currentPiece, edit, useDocument } from '../document/documentStore';
import { t } from '../i18n/translate';
import { clearNotice, showNotice } from '../notices/notices';
import { selectedIds, useSelection } from './selection';

const beatCount = (): number => retimableBeats(currentPiece(), selectedIds()).length;
const markerCount = (): number => dealings(currentPiece(), selectedIds()).length;

function spread(leastBeats: number, run: () => unknown): CommandBody {
  return { section: 'timeline/spread', enabled: () => beatCount() >= leastBeats, run };
}

function deal(): void {
  const [beats, markers] = [beatCount(), markerCount()];
  edit((piece) => dealOntoMarkers(piece, selectedIds()));
  if (markers >= beats) return clearNotice('deal');
  const text = t('{markers} of {beats} beats found a marker. The others stay where they were.', { markers, beats });
  showNotice({ id: 'deal', severity: 'warning', title: t('Too few markers'), lines: [{ text }] });
}

export const SPREAD_COMMANDS = defineCommands(
  {
    stagger: { label: 'Stagger…', ...spread(2, () => openDialog({ name: 'stagger' })) },
    sequence: {
      label: 'Sequence End to Start',
      ...spread(2, () => edit((piece) => sequenceBeats(piece, selectedIds()))),
    },
    stretch: { label: 'Stretch in Time…', ...spread(1, () => openDialog({ name: 'stretch' })) },
    dealOntoMarkers: {
      label: 'Deal onto Markers',
      section: 'timeline/spread',
      enabled: () => beatCount() > 0 && markerCount() > 0,
      run: deal,
    },
  },
  [useDocument, useSelection],
);
