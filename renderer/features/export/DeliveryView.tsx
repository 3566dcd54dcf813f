import { type ReactNode, useEffect } from 'react';
import { Section } from '../../base/controls/Section';
import { t } from '../../base/i18n/translate';
import { NoticeStack } from '../../base/notices/NoticeStack';
import { findFfmpeg } from './deliveryStore';
import { FarmSetting } from './FarmSetting';
import { FfmpegSetting } from './FfmpegSetting';
import { FileList } from './FileList';
import { FrameTiles } from './FrameTiles';
import { NamingRows } from './NamingRows';
import { OutputRows } from './OutputRows';
import { PieceList } from './PieceList';
import { QueueList } from './QueueList';
import { SetList } from './SetList';

/** From left to right: which set, what it holds, and the files that come of it. */
export function DeliveryView(): ReactNode {
  useEffect(() => {
    // The user may have gone to a terminal to install it.
    const look = (): void => void findFfmpeg('look');
    look();
    addEventListener('focus', look);
    return () => removeEventListener('focus', look);
  }, []);
  return (
    <main className="delivery" aria-label={t('Delivery')}>
      <div className="delivery-side">
        <SetList />
        <PieceList />
        <FarmSetting />
        <FfmpegSetting />
      </div>
      <div className="delivery-middle">
        <FrameTiles />
        <div className="delivery-form">
          <OutputRows />
          <NamingRows />
        </div>
        <NoticeStack />
      </div>
      <div className="delivery-end">
        <FileList />
        <Section label={t('Queue')}>
          <QueueList />
        </Section>
      </div>
    </main>
  );
}
