import { FolderPlus } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../i18n/translate';

interface Props {
  /** Says whether the folder was made. */
  make(name: string): Promise<boolean>;
}

/** A button that turns into a field for the folder's name. */
export function NewFolder({ make }: Props): ReactElement {
  const [isNaming, setNaming] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  if (!isNaming) {
    return (
      <button ref={button} className="shell-new-folder" onClick={() => setNaming(true)}>
        <FolderPlus size={14} />
        {t('New Folder')}
      </button>
    );
  }
  return (
    <input
      autoFocus
      className="shell-new-folder"
      aria-label={t('Name of the new folder')}
      placeholder={t('Name it, and press Enter')}
      spellCheck={false}
      onBlur={({ target }) => target.value || setNaming(false)}
      onKeyDown={async (event) => {
        if (event.nativeEvent.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
        // Escape would close the picker too.
        event.preventDefault();
        const name = event.key === 'Enter' && event.currentTarget.value.trim();
        if (name) return setNaming(!(await make(name)));
        flushSync(() => setNaming(false));
        button.current?.focus();
      }}
    />
  );
}
