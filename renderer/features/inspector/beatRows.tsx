import {
  type Beat,
  type BeatChanges,
  COMMON_PARAMS,
  EXIT_SETTINGS,
  findBeat,
  findItems,
  gestureOf,
  itemsOfKind,
  keyedFields,
  MARK_PARAMS,
  updateBeat,
} from '@moyun/core';
import type { ReactNode } from 'react';
import { Section } from '../../base/controls/Section';
import { type Edit, usePiece } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { ToggleRow } from '../../base/rows/commonRows';
import { type ParamChange, ParamRows } from '../../base/rows/ParamRows';
import { KindRows } from '../../base/rows/SettingRows';
import { useLayout } from '../stage/stageStore';

const COMMON_NAMES = Object.keys(COMMON_PARAMS);

/** The rows here show one beat's values, and change every beat of `ids`. */
interface Props {
  readonly beat: Beat;
  readonly ids: readonly string[];
}

export function setBeats(ids: readonly string[], changes: BeatChanges | ((beat: Beat) => BeatChanges)): Edit {
  return (piece) => ids.reduce((result, id) => updateBeat(result, id, changes), piece);
}

function changeParams(ids: readonly string[], change: ParamChange): Edit {
  return (piece) =>
    ids.reduce((result, id) => {
      const found = findBeat(result, id);
      if (!found) return result;
      const specs = gestureOf(found.beat).params;
      const changed = change(found.beat, { specs, start: found.start + found.beat.start });
      return updateBeat(result, id, keyedFields(changed));
    }, piece);
}

/** With `own`, the parameters of the beat's gesture; or else those that every mark has. */
export function BeatParams({ beat, ids, shotStart, own }: Props & { shotStart: number; own?: boolean }): ReactNode {
  const layout = useLayout();
  const gesture = gestureOf(beat);
  const peers = itemsOfKind(findItems(usePiece(), ids), 'beat').map((item) => item.beat);
  return (
    <Section label={t(own ? gesture.label : 'Mark')}>
      <ParamRows
        specs={gesture.params}
        names={
          own ? Object.keys(gesture.params).filter((name) => !COMMON_NAMES.includes(name)) : Object.keys(MARK_PARAMS)
        }
        holder={beat}
        peers={peers}
        start={shotStart + beat.start}
        layout={layout}
        update={(change) => changeParams(ids, change)}
      />
    </Section>
  );
}

export function ExitRows({ beat, ids }: Props): ReactNode {
  return (
    <Section label={t('Leaving')}>
      <KindRows
        specs={EXIT_SETTINGS}
        values={beat.exit}
        locked={beat.locked ? Object.keys(EXIT_SETTINGS) : []}
        change={(changes) => setBeats(ids, ({ exit, locked }) => (locked ? {} : { exit: { ...exit, ...changes } }))}
      />
    </Section>
  );
}

export function FlagRows({ beat, ids }: Props): ReactNode {
  return (
    <>
      <ToggleRow
        label="Mute"
        help="Keeps the beat in the piece, neither drawn nor heard."
        value={beat.muted ?? false}
        change={(muted) => setBeats(ids, { muted: muted || undefined })}
      />
      <ToggleRow
        label="Lock"
        help="Clicks on the stage pass through it, and it cannot be dragged, retimed or deleted."
        value={beat.locked ?? false}
        change={(locked) => setBeats(ids, { locked: locked || undefined })}
      />
    </>
  );
}
