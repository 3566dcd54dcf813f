import { isFreeLayoutName, removeLayout, renameLayout, setLayout, withShapesKept } from '@moyun/core';
import { nextLayout } from '@moyun/core/delivery';
import { Eye, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../base/controls/IconButton';
import { nameRefusal } from '../../base/controls/nameRefusal';
import { Section } from '../../base/controls/Section';
import { TextField } from '../../base/controls/TextField';
import type { Size } from '../../base/controls/useSize';
import { currentPiece, edit, useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { Row } from '../../base/rows/Row';
import { addLayout } from '../stage/addLayout';
import { showLayout, useLayout } from '../stage/stageStore';
import { FrameRows } from './FrameRows';

function Layout({ name, frame }: { name: string; frame: Size }): ReactNode {
  const isShown = useLayout() === name;
  const remove = (
    <IconButton
      icon={Trash2}
      label={t('Remove the layout {name}', { name })}
      onClick={() => edit((piece) => removeLayout(piece, name))}
    />
  );
  return (
    <div className="layout" role="group" aria-label={t('Layout {name}', { name })}>
      <Row label={t('Name')} aside={remove}>
        <TextField
          label={t('Layout name')}
          value={name}
          accepts={(text) => text.trim() === name || isFreeLayoutName(currentPiece(), text.trim()) || nameRefusal(text)}
          change={(text) => (piece) => renameLayout(piece, name, text.trim())}
          onEntered={(text) => isShown && showLayout(text.trim())}
        />
        <IconButton
          icon={Eye}
          label={t('Show {name} on the stage', { name })}
          aria-pressed={isShown}
          onClick={() => showLayout(isShown ? undefined : name)}
        />
      </Row>
      <FrameRows frame={frame} change={(size) => (piece) => withShapesKept(piece, setLayout(piece, name, size))} />
    </div>
  );
}

/** Other frames for the same timeline. */
export function Layouts(): ReactNode {
  const layouts = Object.entries(useDocument(({ piece }) => piece.layouts) ?? {});
  return (
    <Section
      label={t('Layouts')}
      tools={<IconButton icon={Plus} label={t('Add a layout')} onClick={() => addLayout(nextLayout(currentPiece()))} />}
    >
      {layouts.map(([name, frame], index) => (
        <Layout key={index} name={name} frame={frame} />
      ))}
      {!layouts.length && (
        <p className="hint">{t('Add one to arrange the same film for another frame, such as 9:16.')}</p>
      )}
    </Section>
  );
}
