import { CircleAlert, CircleCheck, TriangleAlert, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { IconButton } from '../controls/IconButton';
import { t } from '../i18n/translate';
import { dismissNotice, type Notice, unfoldNotices, useNotices } from './notices';

const ICONS = { error: CircleAlert, warning: TriangleAlert, done: CircleCheck };
const MAX_LINES = 100;
const PASSING_MS = 8000;

function NoticeCard({ notice }: { notice: Notice }): ReactNode {
  const Icon = ICONS[notice.severity];
  useEffect(() => {
    if (!notice.passing) return;
    const timer = setTimeout(dismissNotice, PASSING_MS, notice);
    return () => clearTimeout(timer);
  }, [notice]);
  const unlisted = notice.lines.length - MAX_LINES;
  return (
    <div className="notice" data-severity={notice.severity} role={notice.severity === 'done' ? 'status' : 'alert'}>
      <Icon />
      <h2>{notice.title}</h2>
      <IconButton icon={X} label={t('Dismiss')} onClick={() => dismissNotice(notice)} />
      <ul>
        {notice.lines.slice(0, MAX_LINES).map(({ text, action }, index) => (
          <li key={index}>
            <span>{text}</span>
            {action && (
              <button className="button" onClick={action.run}>
                {action.label}
              </button>
            )}
          </li>
        ))}
        {unlisted > 0 && <li>{t('and {count} more', { count: unlisted })}</li>}
      </ul>
      {notice.choices && (
        <footer>
          {notice.choices.map(({ label, run }) => (
            <button key={label} className="button" onClick={run}>
              {label}
            </button>
          ))}
        </footer>
      )}
    </div>
  );
}

export function NoticeStack(): ReactNode {
  const { notices } = useNotices();
  return (
    <div className="notices">
      {notices.map((notice) => !notice.folded && <NoticeCard key={notice.id} notice={notice} />)}
    </div>
  );
}

/** Keeps folded notices in sight, and brings them back. */
export function NoticeCount(): ReactNode {
  const folded = useNotices().notices.filter((notice) => notice.folded);
  if (!folded.length) return null;
  return (
    <button className="notice-count" onClick={unfoldNotices}>
      <TriangleAlert />
      <span>{folded.length === 1 ? folded[0].title : t('{count} problems', { count: folded.length })}</span>
    </button>
  );
}
