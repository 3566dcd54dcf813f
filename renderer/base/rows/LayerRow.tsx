import type { ReactNode } from 'react';
import { CommandButton } from '../commands/CommandButton';
import type { CommandId } from '../commands/registry';
import { t } from '../i18n/translate';
import { Row } from './Row';

interface Props {
  /** From 0, at the bottom. */
  readonly index: number;
  readonly count: number;
  readonly lower: CommandId;
  readonly raise: CommandId;
}

export function LayerRow({ index, count, lower, raise }: Props): ReactNode {
  return (
    <Row label={t('Layer')} help={t('Higher layers lie on top.')}>
      <span className="readout">{t('{layer} of {count}', { layer: index + 1, count })}</span>
      <CommandButton id={lower} />
      <CommandButton id={raise} />
    </Row>
  );
}
