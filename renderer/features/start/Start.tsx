import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { fitWithin } from '../../base/controls/useSize';
import { openDialog } from '../../base/dialogs/dialogs';
import { t } from '../../base/i18n/translate';
import { NoticeStack } from '../../base/notices/NoticeStack';
import { newDocument } from '../files/files';
import { usePieceLists } from '../files/pieceLists';
import { FORMATS } from './formats';
import { PieceCard } from './PieceCard';
import { PosterPainter } from './PosterPainter';

const SHEET_ROOM = { width: 56, height: 44 };

function Section({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      <ul>{children}</ul>
    </section>
  );
}

function FormatCard({
  name,
  detail,
  onChoose,
  children,
}: {
  name: string;
  detail: string;
  onChoose(): unknown;
  children: ReactNode;
}): ReactNode {
  return (
    <li>
      <button className="start-format" onClick={onChoose}>
        <span style={SHEET_ROOM}>{children}</span>
        <strong>{name}</strong>
        <small>{detail}</small>
      </button>
    </li>
  );
}

export function Start(): ReactNode {
  const { examples, recent } = usePieceLists();
  const [painter] = useState(() => new PosterPainter());
  useEffect(() => () => painter.dispose(), [painter]);
  return (
    <main className="start" aria-label={t('Start Screen')}>
      <NoticeStack />
      <Section title={t('New piece')}>
        {FORMATS.map(({ name, use, ...size }) => (
          <FormatCard
            key={name}
            name={`${name} · ${t(use)}`}
            detail={`${size.width}×${size.height}`}
            onChoose={() => newDocument(size)}
          >
            <i style={fitWithin(size, SHEET_ROOM)} />
          </FormatCard>
        ))}
        <FormatCard name={t('Custom…')} detail={t('Any size')} onChoose={() => openDialog({ name: 'format' })}>
          <Plus />
        </FormatCard>
      </Section>
      <Section title={t('Recent')} aside={<CommandButton id="open" />}>
        {recent.map((listed) => (
          <PieceCard key={listed.id} listed={listed} painter={painter} isRecent />
        ))}
        {!recent.length && (
          <li className="start-empty">
            {t(
              'Pieces that you save or open will be here. Begin with a format above, open an example below, or drop a piece on this window.',
            )}
          </li>
        )}
      </Section>
      <Section
        title={t('Examples')}
        aside={<p className="hint">{t('Each opens as a copy, to take apart as you like.')}</p>}
      >
        {examples.map((listed) => (
          <PieceCard key={listed.id} listed={listed} painter={painter} />
        ))}
      </Section>
    </main>
  );
}
