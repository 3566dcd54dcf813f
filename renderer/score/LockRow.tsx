import { flagItems, pieceItems } from '@moyun/core';
import type { ReactNode } from 'react';
import { ToggleField } from '../controls/ToggleField';
import { useDocument } from '../document/documentStore';
import { t } from '../i18n/translate';
import { Row } from '../inspector/Row';

export function LockRow({ id }: { id: string }): ReactNode {
  const isLocked = useDocument(({ piece }) => Boolean(pieceItems(piece).get(id)?.locked));
  return (
    <Row label={t('Lock')} help={t('Keeps it from being dragged, trimmed or deleted.')}>
      <ToggleField
        label={t('Lock')}
        value={isLocked}
        change={(isOn) => (piece) => flagItems(piece, [id], 'locked', isOn)}
      />
    </Row>
  );
}
