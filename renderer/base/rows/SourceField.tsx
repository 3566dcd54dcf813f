import type { SourceKind } from '@moyun/core';
import { FolderOpen, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FieldProps } from '../controls/field';
import { edit } from '../document/documentStore';
import { fileName } from '../document/names';
import { t } from '../i18n/translate';
import { chooseSource, useSources } from '../sources/sources';

export function SourceField({ label, value, change, kind }: FieldProps<string> & { kind: SourceKind }): ReactNode {
  const problem = useSources(({ problems }) => problems.find(({ use }) => use?.source === value));
  return (
    <button
      className="field source-field"
      aria-label={label}
      title={problem?.message ?? (value || undefined)}
      data-problem={problem !== undefined}
      onClick={() => void chooseSource(kind, (path) => void edit(change(path)))}
    >
      <span>{value ? fileName(value) : t('Choose…')}</span>
      {problem ? <TriangleAlert /> : <FolderOpen />}
    </button>
  );
}
