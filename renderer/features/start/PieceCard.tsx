import { type Piece, pieceDuration, readPiece } from '@moyun/core';
import type { ListedPiece } from '@moyun/core/bridge';
import { FileQuestion, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { IconButton } from '../../base/controls/IconButton';
import { host } from '../../base/host/host';
import { t } from '../../base/i18n/translate';
import { openListed } from '../files/files';
import type { PosterPainter } from './PosterPainter';

interface Look {
  readonly piece?: Piece;
  readonly poster?: string;
  readonly problem?: string;
}

function useLook(id: string, painter: PosterPainter): Look {
  const [look, setLook] = useState<Look>({});
  useEffect(() => {
    const leaving = new AbortController();
    const fetchLook = async (): Promise<void> => {
      const document = await host.previewListed(id);
      if ('problem' in document) return setLook(document);
      const reading = readPiece(document.bytes);
      if (!reading.ok) return setLook({ problem: t('It has errors') });
      const piece = reading.value;
      setLook({ piece });
      const { poster: kept, handle } = document;
      const picture = kept ? new Blob([kept.slice()]) : await painter.paint(piece, handle, leaving.signal);
      leaving.signal.throwIfAborted();
      const poster = URL.createObjectURL(picture);
      leaving.signal.addEventListener('abort', () => URL.revokeObjectURL(poster));
      setLook({ piece, poster });
    };
    // Without its picture, a card still opens its piece.
    fetchLook().catch(() => {});
    return () => leaving.abort();
  }, [id, painter]);
  return look;
}

function facts(piece: Piece): string {
  const { width, height } = piece;
  return t('{seconds} s · {width}×{height}', { seconds: Number(pieceDuration(piece).toFixed(1)), width, height });
}

interface Props {
  readonly listed: ListedPiece;
  readonly painter: PosterPainter;
  readonly isRecent?: boolean;
}

export function PieceCard({ listed: { id, fileName, folder }, painter, isRecent }: Props): ReactNode {
  const { piece, poster, problem } = useLook(id, painter);
  const name = fileName.replace(/\.moyun$/i, '');
  return (
    <li className="start-card">
      <button title={isRecent ? `${fileName}\n${folder}` : undefined} onClick={() => void openListed(id)}>
        <span className="start-picture">
          {poster && <img src={poster} alt="" draggable={false} />}
          {problem && <FileQuestion />}
          {piece && !poster && <small aria-hidden>{t('Painting…')}</small>}
        </span>
        <strong>{isRecent || !piece ? name : piece.title}</strong>
        <small>{problem ?? (piece && facts(piece))}</small>
      </button>
      {isRecent && (
        <IconButton
          icon={X}
          label={t('Remove {name} from the list', { name })}
          onClick={() => void host.forgetRecent(id)}
        />
      )}
    </li>
  );
}
