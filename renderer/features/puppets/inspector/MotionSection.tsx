import { type Extreme, findPart } from '@moyun/core/puppet';
import { Check, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../../base/commands/CommandButton';
import { Section } from '../../../base/controls/Section';
import { t } from '../../../base/i18n/translate';
import { transport } from '../../../base/playback/transport';
import { chooseInPuppet, type CurrentPuppet } from '../currentPuppet';
import { takeTool } from '../editor/editorStore';
import { useAudits } from '../fitting/audits';
import { MotionRows } from './rows';

function AuditSummary({ rig, placed: { start, beat } }: Required<CurrentPuppet>): ReactNode {
  const { audits, isStale } = useAudits();
  const audit = audits[beat.id];
  if (!audit)
    return <p className="hint">{beat.muted ? t('A muted beat is not checked.') : t('Checking for flips…')}</p>;
  const { flipped, stretch, instants: count, unread } = audit;
  const nameOfPart = (id: string): string => findPart(rig, id)?.name || id;
  const isClean = !flipped && !unread.length;
  const link = ({ time, part }: Extreme, text: string): ReactNode => {
    const show = (): void => {
      transport.pause();
      transport.seek(start + beat.start + time);
      takeTool('pose');
      chooseInPuppet(part);
    };
    return <button onClick={show}>{`${text} (${nameOfPart(part)}, ${time.toFixed(2)} s)`}</button>;
  };
  return (
    <div className="audit" role="status" aria-label={t('Flip audit')} aria-busy={isStale} data-clean={isClean}>
      {isClean ? <Check /> : <TriangleAlert />}
      <div>
        {unread.length > 0 && (
          <p>{t('Not checked, for want of a picture: {parts}', { parts: unread.map(nameOfPart).join(', ') })}</p>
        )}
        {flipped && <p>{link(flipped, t('Triangles flipped: {count}', { count: flipped.figure }))}</p>}
        {isClean && (
          <p>
            {audit.isSparse
              ? t('No flips at {count} moments of this long beat', { count })
              : t('No flips in {count} quarter frames', { count })}
          </p>
        )}
        {stretch && stretch.figure >= 0.005 && (
          <p className="hint">
            {link(stretch, t('Edge stretch up to {percent}%', { percent: Math.round(100 * stretch.figure) }))}
          </p>
        )}
        <p className="hint">{t('It checks geometry only, not how a pose looks.')}</p>
      </div>
    </div>
  );
}

/** What concerns the whole beat, in sight whatever is chosen. */
export function MotionSection({ current }: { current: CurrentPuppet }): ReactNode {
  const { placed } = current;
  return (
    <Section label={t('Motion')}>
      <MotionRows current={current} names={['amplitude', 'lingers']} />
      <div className="button-row">
        {placed ? <CommandButton id="swayPuppet" /> : <CommandButton id="placePuppet" />}
        {placed && <CommandButton id="clearMotion" />}
        {placed && !current.isAtPlayhead && <CommandButton id="showPuppetBeat" />}
      </div>
      {placed && <AuditSummary {...current} placed={placed} />}
    </Section>
  );
}
