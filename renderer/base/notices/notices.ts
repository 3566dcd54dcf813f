import { create } from 'zustand';
import { t } from '../i18n/translate';

export interface NoticeAction {
  readonly label: string;
  run(): unknown;
}

export interface NoticeLine {
  readonly text: string;
  readonly action?: NoticeAction;
}

export interface Notice {
  /** A new notice takes the place of one with the same id. */
  readonly id: string;
  readonly severity: 'error' | 'warning' | 'done';
  readonly title: string;
  readonly lines: readonly NoticeLine[];
  /** The answers, if it asks something. */
  readonly choices?: readonly NoticeAction[];
  /** It tells of something that is still wrong, so dismissing only folds it into the title bar. */
  readonly lasting?: boolean;
  /** It is only news, and leaves by itself. */
  readonly passing?: boolean;
  readonly folded?: boolean;
}

export const useNotices = create<{ notices: readonly Notice[] }>(() => ({ notices: [] }));

function change(update: (notices: readonly Notice[]) => readonly Notice[]): void {
  useNotices.setState(({ notices }) => ({ notices: update(notices) }));
}

const wording = ({ title, lines }: Notice): string => [title, ...lines.map(({ text }) => text)].join('\n');

/** A folded notice stays folded while it says the same. */
export function showNotice(notice: Notice): void {
  change((notices) => {
    const old = notices.find(({ id }) => id === notice.id);
    const folded = old?.folded && wording(old) === wording(notice);
    return old ? notices.map((other) => (other === old ? { ...notice, folded } : other)) : [...notices, notice];
  });
}

export function clearNotice(id: string): void {
  if (!useNotices.getState().notices.some((notice) => notice.id === id)) return;
  change((notices) => notices.filter((notice) => notice.id !== id));
}

export function dismissNotice({ id, lasting }: Notice): void {
  if (lasting) change((notices) => notices.map((notice) => (notice.id === id ? { ...notice, folded: true } : notice)));
  else clearNotice(id);
}

export function unfoldNotices(): void {
  change((notices) => notices.map((notice) => ({ ...notice, folded: false })));
}

/** Runs a job, and shows why if it fails. */
export async function reportFailure(id: string, title: string, job: () => Promise<void>): Promise<void> {
  try {
    await job();
  } catch (error) {
    showNotice({ id, severity: 'error', title: t(title), lines: [{ text: (error as Error).message }] });
  }
}
