import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { IconButton } from '../../base/controls/IconButton';
import { Section } from '../../base/controls/Section';
import { t } from '../../base/i18n/translate';
import { findFfmpeg, useDelivery } from './deliveryStore';

export function FfmpegSetting(): ReactNode {
  const ffmpeg = useDelivery((state) => state.ffmpeg);
  if (!ffmpeg) return null;
  const reset = (
    <IconButton icon={RotateCcw} label={t('Use the system’s ffmpeg')} onClick={() => findFfmpeg('reset')} />
  );
  return (
    <Section label={t('ffmpeg, for ProRes and x264')} tools={ffmpeg.isChosen && reset}>
      <p className="hint delivery-ffmpeg">{ffmpeg.program ?? t('Not found. Every other format works without it.')}</p>
      <CommandButton id="locateFfmpeg" />
    </Section>
  );
}
