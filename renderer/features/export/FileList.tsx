import { FORMATS } from '@moyun/core/bridge';
import { DELIVERY_LIMITS, expandDelivery, lackingLayouts, type Order, type PlannedFile } from '@moyun/core/delivery';
import * as icons from 'lucide-react';
import type { ReactNode } from 'react';
import { runCommand } from '../../base/commands/registry';
import { Section } from '../../base/controls/Section';
import { useDocument, usePiece } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { useDelivery, useCurrentSet } from './deliveryStore';
import { useFarm } from './farmStore';

const ICONS: Partial<Record<PlannedFile['format'], icons.LucideIcon>> = {
  png: icons.Folder,
  wav: icons.AudioLines,
  gif: icons.Image,
  html: icons.Globe,
};

function FileRow({ file: { format, name, width, height } }: { file: PlannedFile }): ReactNode {
  const Icon = ICONS[format] ?? icons.Film;
  return (
    <li>
      <Icon />
      <span>{format === 'png' ? `${name}/` : name}</span>
      {FORMATS[format].hasPicture && <small>{`${width} × ${height}`}</small>}
    </li>
  );
}

/** Why the set cannot be exported as it is. */
function obstacle(files: readonly PlannedFile[] | undefined, ffmpegProblem?: string): string | undefined {
  if (!files) return t('A delivery can have {limit} files at most.', { limit: DELIVERY_LIMITS.files });
  if (!files.length) return t('Choose a layout and add a format.');
  return files.some(({ format }) => FORMATS[format].needsFfmpeg) ? ffmpegProblem : undefined;
}

function omissions(order: Order): string[] {
  const name = order.fileName ?? order.piece.title;
  return lackingLayouts(order).map((layout) => t('{name} has no layout “{layout}”.', { name, layout }));
}

/** The files that the set will make, and the button that makes them. */
export function FileList(): ReactNode {
  const open = { piece: usePiece(), fileName: useDocument(({ file }) => file.fileName) };
  const { others, ffmpeg } = useDelivery();
  const usesFarm = useFarm(({ isUsed }) => isUsed);
  const { delivery } = useCurrentSet();
  const orders = [open, ...others].map((member) => ({ ...member, delivery }));
  const files = expandDelivery(orders);
  const problem = obstacle(files, usesFarm ? undefined : ffmpeg?.problem);
  const count = files?.length ?? 0;
  return (
    <Section label={t('Files to make')}>
      <ul className="delivery-files" aria-label={t('Files to make')} tabIndex={0}>
        {files?.map((file) => (
          <FileRow key={file.name} file={file} />
        ))}
      </ul>
      {[...orders.flatMap(omissions), ...(problem ? [problem] : [])].map((text, index) => (
        <p key={index} className="delivery-caution" role="alert">
          {text}
        </p>
      ))}
      <button className="button primary" disabled={problem !== undefined} onClick={() => runCommand('deliver')}>
        {count > 1 ? t('Export {count} files…', { count }) : count ? t('Export 1 file…') : t('Export…')}
      </button>
    </Section>
  );
}
