import { isPending, queueProgress } from '@moyun/core/delivery';
import { CircleAlert, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { IconButton } from '../../base/controls/IconButton';
import { Modal } from '../../base/dialogs/Modal';
import { fileName } from '../../base/document/names';
import { t } from '../../base/i18n/translate';
import { useWorkspace } from '../../base/workspace/workspace';
import { LacksDialog } from '../lacks/LacksDialog';
import { CommandMenu } from '../menus/CommandMenu';
import { groupsOf } from '../menus/menus';
import { actOn, hasFailed, progressText, showQueue, useQueue } from './queue';
import { QueueList } from './QueueList';

function QueueSummary(): ReactNode {
  const { jobs } = useQueue();
  const whole = queueProgress(jobs);
  const failures = jobs.filter(hasFailed).length;
  const opens = { className: 'export-summary', title: t('Show the Export Queue'), onClick: () => showQueue(true) };
  if (!whole) {
    if (!failures) return null;
    return (
      <button {...opens} data-failed>
        <CircleAlert />
        {t('{count} failed', { count: failures })}
      </button>
    );
  }
  const pending = jobs.filter(isPending);
  const job = pending.find(({ state }) => state === 'running') ?? pending[0];
  return (
    <div className="export-progress">
      <button {...opens}>
        <span className="export-name">{fileName(job.output)}</span>
        {pending.length > 1 && <span>+{pending.length - 1}</span>}
        <span className="export-share">{progressText(whole)}</span>
      </button>
      <progress value={whole.progress} aria-label={t('Export progress')} />
      <IconButton icon={X} label={t('Cancel export')} onClick={() => actOn('cancelExports', [job])} />
    </div>
  );
}

/** The queue in a line of the title bar, which opens it in full. The delivery view has it in full already. */
export function ExportProgress(): ReactNode {
  const isShown = useQueue((state) => state.isShown);
  const { workspace } = useWorkspace();
  return (
    <>
      {workspace !== 'delivery' && <QueueSummary />}
      <LacksDialog />
      {isShown && (
        <Modal title={t('Export queue')} className="queue-dialog" hasCloseButton onCancel={() => showQueue(false)}>
          <QueueList />
        </Modal>
      )}
    </>
  );
}

/** Opens the delivery view. Its arrow drops the single exports. */
export function ExportMenu(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="export-button">
      <CommandButton id="showDelivery" label="Export" className="button primary" />
      <CommandMenu
        label="Quick export"
        groups={groupsOf(['file/export', 'file/stems', 'file/pictures'])}
        isOpen={isOpen}
        onOpen={setOpen}
      />
    </div>
  );
}
