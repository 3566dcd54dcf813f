import { hasLayout, isFreeLayoutName, removeLayout, renameLayout, setLayout } from '@moyun/core';
import { Eye, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/IconButton';
import { TextField } from '../controls/TextField';
import type { Size } from '../controls/useSize';
import { currentPiece, edit, useDocument } from '../document/documentStore';
import { t } from '../i18n/translate';
import { showLayout, useLayout } from '../stage/stageStore';
import { FrameRows } from './FrameRows';
import { Row, Section } from './Row';

/** Names are typed after `--layout`, so they are not translated. */
const SUGGESTED: Record<string, Size> = {
  tall: { width: 1080, height: 1920 },
  square: { width: 1080, height: 1080 },
  wide: { width: 1920, height: 1080 },
};

/** Adds a shape of frame that the piece does not have yet, and shows it. */
function addLayout(): void {
  const piece = currentPiece();
  const aspects = [piece, ...Object.values(piece.layouts ?? {})].map(({ width, height }) => width / height);
  const suggestions = Object.entries(SUGGESTED);
  const [stem, frame] =
    suggestions.find(([, { width, height }]) => !aspects.includes(width / height)) ?? suggestions[0];
  let name = stem;
  for (let count = 2; hasLayout(piece, name); count++) name = `${stem}-${count}`;
  edit((base) => setLayout(base, name, frame));
  showLayout(name);
}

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
          accepts={(text) => text.trim() === name || isFreeLayoutName(currentPiece(), text.trim())}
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
      <FrameRows frame={frame} change={(size) => (piece) => setLayout(piece, name, size)} />
    </div>
  );
}

/** Other frames for the same timeline. */
export function Layouts(): ReactNode {
  const layouts = Object.entries(useDocument(({ piece }) => piece.layouts) ?? {});
  return (
    <Section label={t('Layouts')} tools={<IconButton icon={Plus} label={t('Add a layout')} onClick={addLayout} />}>
      {layouts.map(([name, frame], index) => (
        <Layout key={index} name={name} frame={frame} />
      ))}
      {!layouts.length && (
        <p className="hint">{t('Add one to arrange the same film for another frame, such as 9:16.')}</p>
      )}
    </Section>
  );
}
