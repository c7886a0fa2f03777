// What one link and a whole list have in common: a report for a help desk, and the parts that were not read.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { mailtoFor } from '../present/help-desk.ts';
import { visible } from '../present/visible.ts';
import { Icon } from '../ui/Icon.tsx';
import { t, translate } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';
import { useChecker } from './context.ts';
import { CopyButton } from './link/CopyButton.tsx';

const MOST_UNREAD = 5;

/** The report on a whole message, which takes the place of that on its list of links. */
export const Ticket = createContext<(() => string) | undefined>(undefined);

interface Props {
  /** Makes the buttons' ids, since a list stays in the document under the link that is opened from it. */
  name: string;
  /** Called only on a click: a report on a large page takes a while. */
  report(): string;
}

export function ReportButtons({ name, report: ownReport }: Props) {
  const report = useContext(Ticket) ?? ownReport;
  const { helpDeskAddress } = useChecker().settings;
  return (
    <>
      <CopyButton id={`copy-${name}`} label={t('copyReport')} about={t('copyReportAbout')} text={report} />
      {helpDeskAddress && (
        <a
          id={`mail-${name}`}
          class="button"
          href={`mailto:${helpDeskAddress}`}
          target="_blank"
          rel="noreferrer"
          title={helpDeskAddress}
          onClick={({ currentTarget }) =>
            currentTarget.setAttribute('href', mailtoFor(translate, helpDeskAddress, report()))
          }
        >
          <Icon name="mail" />
          {t('mailReport')}
        </a>
      )}
    </>
  );
}

export function UnreadNotice({ unread }: { unread: string[] }) {
  if (!unread.length) return null;
  return (
    <div class="notice unread" data-verdict="caution" role="status">
      <strong>{t('unreadTitle')}</strong>
      <ul>
        {unread.slice(0, MOST_UNREAD).map((line) => (
          <li>
            <Words phrase={visible(line, 300)} />
          </li>
        ))}
      </ul>
      {unread.length > MOST_UNREAD && <p>{t('andMore', { count: unread.length - MOST_UNREAD })}</p>}
    </div>
  );
}
