import { frameTime } from '@moyun/core';
import {
  DEFAULT_PATTERN,
  type Delivery,
  DELIVERY_LIMITS,
  NAME_FIELDS,
  readSeeds,
  unknownSlot,
  updateDelivery,
} from '@moyun/core/delivery';
import type { ReactNode } from 'react';
import { nameRefusal } from '../../base/controls/nameRefusal';
import { Section } from '../../base/controls/Section';
import { TextField } from '../../base/controls/TextField';
import { type Edit, edit, usePiece } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { useTransport } from '../../base/playback/transport';
import { Row } from '../../base/rows/Row';
import { useDelivery, useCurrentSet } from './deliveryStore';
import { loopFrames } from './exports';
import { changingSets, setsOf } from './sets';

function RangeRow(): ReactNode {
  const { fps } = usePiece();
  useTransport(({ range }) => range);
  const range = loopFrames();
  const isOn = useDelivery(({ isLoopOnly }) => isLoopOnly) && range !== undefined;
  const seconds = (frame: number): string => frameTime(frame, fps).toFixed(2);
  const span = range && { from: seconds(range.firstFrame), to: seconds(range.firstFrame + range.frameCount) };
  return (
    <Row label={t('Loop range only')}>
      <button
        className="toggle"
        role="switch"
        aria-label={t('Loop range only')}
        aria-checked={isOn}
        disabled={!range}
        onClick={() => useDelivery.setState({ isLoopOnly: !isOn })}
      />
      <span className="hint">
        {span ? t('{from} to {to} s of this piece', span) : t('Set in and out points on the timeline first.')}
      </span>
    </Row>
  );
}

export function NamingRows(): ReactNode {
  const piece = usePiece();
  const { index, delivery } = useCurrentSet();
  const { name, pattern, seeds } = delivery;
  const changing = (changes: Partial<Delivery>): Edit => changingSets((base) => updateDelivery(base, index, changes));
  const isFree = (text: string): boolean =>
    text !== '' && setsOf(piece).every((set, at) => at === index || set.name !== text);
  return (
    <Section label={t('Names and variations')}>
      <Row label={t('Set name')}>
        <TextField
          label={t('Set name')}
          value={name}
          accepts={(text) => isFree(text.trim()) || nameRefusal(text)}
          change={(text) => changing({ name: text.trim() })}
        />
      </Row>
      <Row
        label={t('File names')}
        help={t('A slash makes a folder. Names that would be alike are told apart for you.')}
        reset={changing({ pattern: DEFAULT_PATTERN })}
      >
        <TextField
          label={t('File names')}
          value={pattern}
          accepts={(text) =>
            !unknownSlot(text) || t('{slot} is none of the fields below.', { slot: unknownSlot(text)! })
          }
          change={(text) => changing({ pattern: text.trim() || DEFAULT_PATTERN })}
        />
      </Row>
      <Row label="">
        <div className="name-slots">
          {Object.entries(NAME_FIELDS).map(([field, help]) => (
            <button
              key={field}
              title={t(help)}
              disabled={pattern.includes(`{${field}}`)}
              onClick={() => edit(changing({ pattern: `${pattern}_{${field}}` }))}
            >
              {`{${field}}`}
            </button>
          ))}
        </div>
      </Row>
      <Row label={t('Seeds')} help={t('Each seed paints the whole piece a little differently.')}>
        <TextField
          label={t('Seeds')}
          value={seeds.join(', ')}
          placeholder={t('The piece’s own, {seed}. For variations, type 1-3 or 7, 12', { seed: piece.seed })}
          accepts={(text) =>
            readSeeds(text) !== undefined ||
            t('Type up to {count} whole numbers, such as 1-3, 12.', { count: DELIVERY_LIMITS.seeds })
          }
          change={(text) => changing({ seeds: readSeeds(text) })}
        />
      </Row>
      <RangeRow />
    </Section>
  );
}
