import { type ReactNode, useState } from 'react';
import { host } from '../app/host';
import { CommandMenu } from '../commands/CommandMenu';
import { EXPORT_GROUPS } from '../commands/menus';
import { fileName } from '../document/names';
import { t } from '../i18n/translate';
import './export.css';
import { isPending, useExports } from './exports';

export function ExportProgress(): ReactNode {
  const pending = useExports().jobs.filter(isPending);
  if (!pending.length) return null;
  const [job, ...waiting] = pending;
  return (
    <div className="export-progress" title={job.output}>
      <span className="export-name">{fileName(job.output)}</span>
      {waiting.length > 0 && <span>{t('+{count} waiting', { count: waiting.length })}</span>}
      <progress value={job.progress} aria-label={t('Export progress')} />
      <span className="export-share">{Math.floor(job.progress * 100)}%</span>
      <button className="button" aria-label={t('Cancel export')} onClick={() => void host.cancelExport(job.id)}>
        {t('Cancel')}
      </button>
    </div>
  );
}

export function ExportMenu(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return <CommandMenu label="Export" groups={EXPORT_GROUPS} isOpen={isOpen} onOpen={setOpen} />;
}
