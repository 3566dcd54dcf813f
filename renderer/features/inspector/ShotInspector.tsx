import {
  CAMERA_PARAMS,
  followMainFrame,
  LIMITS,
  PAPER_KINDS,
  placeShots,
  resolveParams,
  setShotTexture,
  type Shot,
  SHOT_TEXTURE_SETTINGS,
  type ShotChanges,
  TRANSITION_SETTINGS,
  updateShot,
  WET_SETTINGS,
} from '@moyun/core';
import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { ChoiceField } from '../../base/controls/ChoiceField';
import { Section } from '../../base/controls/Section';
import { type Edit, usePiece } from '../../base/document/documentStore';
import { shotName } from '../../base/document/names';
import { t } from '../../base/i18n/translate';
import { NameRow, NotesRow, NumberRow, paperOptions, ToggleRow } from '../../base/rows/commonRows';
import { ParamRows } from '../../base/rows/ParamRows';
import { Heading, Row } from '../../base/rows/Row';
import { KindRows, SettingRows } from '../../base/rows/SettingRows';
import { retiming } from '../../base/selection/editModes';
import { useLayout } from '../stage/stageStore';
import { LayoutNote } from './LayoutNote';

/** A shot whose settings are all the usual ones stores none. */
function wetted({ wet }: Shot, changes: Partial<Shot['wet']>): ShotChanges {
  const values = { ...wet, ...resolveParams(WET_SETTINGS, { params: { ...wet, ...changes } }) };
  const isUsual = Object.entries(values).every(([name, value]) => value === Reflect.get(WET_SETTINGS, name)?.default);
  return { wet: isUsual ? undefined : values };
}

export function ShotInspector({ id }: { id: string }): ReactNode {
  const piece = usePiece();
  const layout = useLayout();
  const placed = placeShots(piece).find(({ shot }) => shot.id === id);
  if (!placed) return null;
  const { shot, index, start } = placed;
  const set =
    (changes: ShotChanges | ((now: Shot) => ShotChanges)): Edit =>
    (base) =>
      updateShot(base, id, changes);
  const inherited = t('As the piece ({paper})', { paper: t(PAPER_KINDS[piece.paper].label) });

  return (
    <>
      <Heading title={shotName(placed)}>
        <CommandButton id="duplicate" />
        <CommandButton id="delete" />
      </Heading>
      <LayoutNote
        holders={[shot.camera]}
        follow={(name) => set(({ camera }) => ({ camera: followMainFrame(camera, name) }))}
      />
      <Section label={t('Sheet')}>
        <NameRow
          name={shot.name}
          fallback={t('Shot {number}', { number: index + 1 })}
          change={(name) => set({ name })}
        />
        <NumberRow
          label="Duration"
          help="The piece lasts the sum of its shots."
          range={{ min: LIMITS.minSeconds, max: LIMITS.seconds, usual: [0, 30], unit: 'seconds' }}
          value={shot.duration}
          change={(duration) => retiming(id, set({ duration }))}
        />
        <Row label={t('Paper')} help={t('The paper changes how ink bleeds.')} reset={set({ paper: undefined })}>
          <ChoiceField
            label={t('Paper')}
            value={shot.paper ?? ''}
            options={[['', inherited], ...paperOptions()]}
            change={(paper) => set({ paper: paper || undefined })}
          />
        </Row>
        <NotesRow notes={shot.notes} change={(notes) => set({ notes })} />
      </Section>
      <Section label={t('Wet paper')}>
        <SettingRows
          specs={WET_SETTINGS}
          values={resolveParams(WET_SETTINGS, { params: shot.wet })}
          change={(changes) => set((now) => wetted(now, changes))}
        />
      </Section>
      <Section label={t('Material')}>
        <SettingRows
          specs={shot.texture ? SHOT_TEXTURE_SETTINGS : { name: SHOT_TEXTURE_SETTINGS.name }}
          values={shot.texture ?? { name: '' }}
          change={(changes) => (base) => setShotTexture(base, id, changes)}
        />
      </Section>
      {index > 0 && (
        <Section label={t('From the shot before')}>
          <KindRows
            specs={TRANSITION_SETTINGS}
            values={shot.transition}
            change={(changes) => set({ transition: { ...shot.transition, ...changes } })}
          />
          <ToggleRow
            label="Keep marks"
            help="Starts with the marks that the shot before left."
            value={shot.keepMarks}
            change={(keepMarks) => set({ keepMarks })}
          />
        </Section>
      )}
      <Section label={t('Camera')}>
        <ParamRows
          specs={CAMERA_PARAMS}
          holder={shot.camera}
          start={start}
          layout={layout}
          update={(change) => set(({ camera }) => ({ camera: change(camera) }))}
        />
      </Section>
    </>
  );
}
