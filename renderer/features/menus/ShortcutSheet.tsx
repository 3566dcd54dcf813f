import type { ReactNode } from 'react';
import { showKeys } from '../../base/commands/keys';
import { COMMANDS } from '../../base/commands/registry';
import { closeDialog } from '../../base/dialogs/dialogs';
import { Modal } from '../../base/dialogs/Modal';
import { t } from '../../base/i18n/translate';
import { menus } from './menus';

interface Row {
  readonly label: string;
  readonly keys?: readonly string[];
}

/** Keys that belong to a control rather than to a command. */
const CONTROL_KEYS: readonly Row[] = [
  { label: 'Go to the next control', keys: ['Tab'] },
  { label: 'Press the focused button', keys: ['Enter'] },
  { label: 'Cancel a drag', keys: ['Escape'] },
  { label: 'Nudge a mark, or resize a panel', keys: ['Left', 'Right', 'Up', 'Down'] },
  { label: 'Change a path point’s pressure', keys: ['Alt+Up', 'Alt+Down'] },
  { label: 'Restack a layer', keys: ['Alt+Up', 'Alt+Down'] },
  { label: 'Open the context menu', keys: ['Shift+F10'] },
];

function Section({ title, rows }: { title: string; rows: readonly Row[] }): ReactNode {
  const keyed = rows.filter(({ keys }) => keys);
  if (!keyed.length) return null;
  return (
    <section aria-label={t(title)}>
      <h3>{t(title)}</h3>
      <dl>
        {keyed.map(({ label, keys }) => (
          <div key={label}>
            <dt>{t(label).replace(/…$/, '')}</dt>
            <dd>
              {keys?.map((each) => (
                <kbd key={each}>{showKeys(each)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function ShortcutSheet(): ReactNode {
  return (
    <Modal title={t('Keyboard Shortcuts')} className="shortcut-sheet" onCancel={closeDialog} hasCloseButton>
      <div className="shortcut-columns" tabIndex={0} role="group" aria-label={t('Keyboard Shortcuts')} data-first-focus>
        {menus().map(({ id, label, groups }) => (
          <Section key={id} title={label} rows={groups.flat().map((command) => COMMANDS[command])} />
        ))}
        <Section title="In a panel" rows={CONTROL_KEYS} />
      </div>
    </Modal>
  );
}
