import type { FolderListing } from '@moyun/core/bridge';
import { ArrowUp, File, Folder } from 'lucide-react';
import { type ReactElement, useCallback, useEffect, useRef, useState } from 'react';
import type { FilePrompt } from '../host/prompts';
import { t } from '../i18n/translate';
import { Modal } from './Modal';
import { NewFolder } from './NewFolder';

const ICON_PIXELS = 14;
const SUBMIT_LABELS = { open: 'Open', save: 'Save', folder: 'Use This Folder' };

export function FilePicker({ request, listFolder, makeFolder, answer }: FilePrompt): ReactElement {
  const [listing, setListing] = useState<FolderListing>({ folder: request.folder, parent: null, entries: [] });
  const [name, setName] = useState(request.suggestedName ?? '');
  const [problem, setProblem] = useState('');
  const nameField = useRef<HTMLInputElement>(null);
  const { folder, parent, entries } = listing;

  /** Tells whether the name was a folder, readable or not. */
  const enter = useCallback(
    async (from: string, child: string): Promise<boolean> => {
      try {
        const next = await listFolder(from, child);
        if (next) setListing(next);
        setProblem('');
        return next !== null;
      } catch (error) {
        setProblem((error as Error).message);
        return true;
      }
    },
    [listFolder],
  );
  useEffect(() => void enter(request.folder, '.'), [enter, request.folder]);

  async function makeAndEnter(child: string): Promise<boolean> {
    try {
      await makeFolder(folder, child);
    } catch (error) {
      setProblem((error as Error).message);
      return false;
    }
    nameField.current?.focus();
    return enter(folder, child);
  }

  async function submit(): Promise<void> {
    const namesFolder = request.mode !== 'open' && !request.filter;
    if (!namesFolder && (await enter(folder, name))) setName(request.suggestedName ?? '');
    else answer({ folder, name });
  }

  return (
    <Modal title={request.title} className="shell-picker" onCancel={() => answer(null)}>
      <div className="shell-place">
        <button
          aria-label={t('Up one folder')}
          title={t('Up one folder')}
          disabled={!parent}
          onClick={() => enter(folder, '..')}
        >
          <ArrowUp size={ICON_PIXELS} />
        </button>
        <span title={folder}>
          <bdi>{folder}</bdi>
        </span>
        {request.mode !== 'open' && <NewFolder make={makeAndEnter} />}
      </div>
      <ul aria-label={t('Files')}>
        {entries.map((entry) => (
          <li key={entry.name}>
            <button
              aria-current={!entry.isFolder && entry.name === name}
              onClick={() => (entry.isFolder ? enter(folder, entry.name) : setName(entry.name))}
              onDoubleClick={() => entry.isFolder || answer({ folder, name: entry.name })}
            >
              {entry.isFolder ? <Folder size={ICON_PIXELS} /> : <File size={ICON_PIXELS} />}
              <span>{entry.name}</span>
            </button>
          </li>
        ))}
        {entries.length === 0 && <li className="shell-empty">{t('Nothing to choose in this folder')}</li>}
      </ul>
      {problem && <p role="alert">{problem}</p>}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <input
          ref={nameField}
          data-first-focus
          aria-label={t('Name')}
          placeholder={
            request.mode === 'folder' ? t('This folder, or the name of a new one') : t('A name, or a whole path')
          }
          spellCheck={false}
          value={name}
          onChange={(event) => setName(event.target.value)}
          onFocus={({ target }) => target.setSelectionRange(0, name.replace(/\.\w+$/, '').length)}
        />
        <button type="button" onClick={() => answer(null)}>
          {t('Cancel')}
        </button>
        <button type="submit" className="shell-default" disabled={!name && request.mode !== 'folder'}>
          {t(SUBMIT_LABELS[request.mode])}
        </button>
      </form>
    </Modal>
  );
}
