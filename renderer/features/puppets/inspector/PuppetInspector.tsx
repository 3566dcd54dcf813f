import { freeResourceName, renameResource } from '@moyun/core';
import { findPart, RIG_LIMITS, updateMeshing } from '@moyun/core/puppet';
import type { ReactNode } from 'react';
import { CommandButton } from '../../../base/commands/CommandButton';
import { nameRefusal } from '../../../base/controls/nameRefusal';
import { Section } from '../../../base/controls/Section';
import { TextField } from '../../../base/controls/TextField';
import { currentPiece, type Edit } from '../../../base/document/documentStore';
import { t } from '../../../base/i18n/translate';
import { NumberRow } from '../../../base/rows/commonRows';
import { Heading, Row } from '../../../base/rows/Row';
import { changeRig, type CurrentPuppet, useCurrentPuppet, usePuppetChoice } from '../currentPuppet';
import { usePuppetEditor } from '../editor/editorStore';
import { BrushTipSection } from './BrushTipSection';
import { BonePage, BrushPage, TailPage } from './controlPages';
import { MotionSection } from './MotionSection';
import { PartPage } from './PartPage';
import { DETAIL_RANGE } from './rows';

function PuppetPage({ name, rig }: CurrentPuppet): ReactNode {
  const set = (changes: Parameters<typeof updateMeshing>[1]): Edit => changeRig((now) => updateMeshing(now, changes));
  return (
    <>
      <Heading title={name}>
        <CommandButton id="deletePuppet" />
      </Heading>
      <Section label={t('Artwork')}>
        <Row label={t('Name')}>
          <TextField
            label={t('Name')}
            value={name}
            accepts={(text) =>
              [name, freeResourceName(currentPiece(), 'puppets', text.trim())].includes(text.trim()) ||
              nameRefusal(text)
            }
            change={(text) => (piece) => renameResource(piece, 'puppets', name, text.trim())}
          />
        </Row>
        <Row label={t('Size')} help={t('Of the drawing. Cropping it changes nothing on the stage.')}>
          <span className="readout">{`${Math.round(rig.width)} × ${Math.round(rig.height)} px`}</span>
        </Row>
        <div className="button-row">
          <CommandButton id="cropPuppet" />
          {rig.anchor && (
            <CommandButton
              id="resetAnchor"
              title={t('Its beats then place the middle of the drawing, and measure its longer side.')}
            />
          )}
          <CommandButton id="placePuppet" label="Add as Beat" />
        </div>
      </Section>
      <Section label={t('Meshes')}>
        <NumberRow
          label="Mesh detail"
          help="How closely the meshes follow the drawing."
          range={DETAIL_RANGE}
          value={rig.detail}
          change={(detail) => set({ detail })}
          reset={set({ detail: 1 })}
        />
        <NumberRow
          label="Fitted for"
          help="The least size on screen that the meshes suit. A larger beat gets finer ones."
          range={{ min: RIG_LIMITS.minScreenPixels, max: RIG_LIMITS.pixels, usual: [100, 2200], unit: 'pixels' }}
          value={rig.screenPixels}
          change={(screenPixels) => set({ screenPixels })}
        />
        <div className="button-row">
          <CommandButton id="remeshPuppet" />
        </div>
      </Section>
    </>
  );
}

function Page({ current, id }: { current: CurrentPuppet; id?: string }): ReactNode {
  const find = <Item extends { id: string }>(items: readonly Item[]): Item | undefined =>
    items.find((item) => item.id === id);
  const { rig } = current;
  const [part, bone, brush, tail] = [findPart(rig, id), find(rig.bones), find(rig.brushes), find(rig.tails)];
  if (part) return <PartPage current={current} part={part} />;
  if (bone) return <BonePage current={current} control={bone} />;
  if (brush) return <BrushPage current={current} control={brush} />;
  return tail ? <TailPage current={current} control={tail} /> : <PuppetPage {...current} />;
}

/** The chosen part or control, or else the puppet itself. */
export function PuppetInspector(): ReactNode {
  const current = useCurrentPuppet();
  const chosen = usePuppetChoice((choice) => choice.chosen);
  const isPainting = usePuppetEditor(({ tool }) => tool === 'brush');
  return (
    <aside className="inspector puppet-inspector" aria-label={t('Inspector')}>
      {current && isPainting && <BrushTipSection />}
      <div className="inspector-page" key={`${current?.name} ${chosen}`}>
        {current ? (
          <Page current={current} id={chosen} />
        ) : (
          <p className="hint">{t('A puppet’s parts, bones and motion are set here.')}</p>
        )}
      </div>
      {current && <MotionSection current={current} />}
    </aside>
  );
}
