import { Command } from 'cmdk';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { isEnabled } from '../../base/commands/command';
import { showKeys } from '../../base/commands/keys';
import { type CommandId, COMMANDS, runCommand } from '../../base/commands/registry';
import { closeDialog } from '../../base/dialogs/dialogs';
import { Modal } from '../../base/dialogs/Modal';
import { t } from '../../base/i18n/translate';
import { openListed } from '../files/files';
import { usePieceLists } from '../files/pieceLists';
import { menus } from './menus';

/** The focus goes back to where it was first, since a command may want it. */
function afterClosing(run: () => unknown): void {
  flushSync(closeDialog);
  run();
}

/** Every word must be there. A label that starts with the search comes first. */
function rank(_id: string, search: string, names: string[] = []): number {
  const [wanted, labels] = [search.toLowerCase().trim(), names.map((name) => name.toLowerCase())];
  if (!wanted.split(/\s+/).every((word) => labels.join(' ').includes(word))) return 0;
  return labels.includes(wanted) ? 1 : labels.some((label) => label.startsWith(wanted)) ? 0.75 : 0.5;
}

function Entry({ id, menu }: { id: CommandId; menu: string }): ReactNode {
  const { label, keys, checked } = COMMANDS[id];
  return (
    // English names are found in any language.
    <Command.Item value={id} keywords={[t(label), label]} onSelect={() => afterClosing(() => runCommand(id))}>
      <small>{t(menu)}</small>
      <span>{t(label)}</span>
      {checked?.() && <Check aria-label={t('On')} />}
      {keys && <kbd>{showKeys(keys[0])}</kbd>}
    </Command.Item>
  );
}

/** Finds any command that can run now, or a recent piece, by name. */
export function CommandPalette(): ReactNode {
  const { recent } = usePieceLists();
  const label = t('Find a command');
  return (
    <Modal title={label} className="command-palette" onCancel={closeDialog}>
      <Command label={label} filter={rank} loop vimBindings={false}>
        <Command.Input data-first-focus placeholder={t('Type a command, or a recent piece')} />
        <Command.List label={t('Commands')}>
          {menus().flatMap(({ label: menu, groups }) =>
            groups
              .flat()
              .map((id) => id !== 'showPalette' && isEnabled(COMMANDS[id]) && <Entry key={id} id={id} menu={menu} />),
          )}
          {recent.map(({ id, fileName }) => (
            <Command.Item key={id} value={id} keywords={[fileName]} onSelect={() => afterClosing(() => openListed(id))}>
              <small>{t('Recent')}</small>
              <span>{fileName}</span>
            </Command.Item>
          ))}
        </Command.List>
        <Command.Empty>{t('Nothing matches. Some commands appear only when something is selected.')}</Command.Empty>
      </Command>
    </Modal>
  );
}
