// The last warnings about pages, in any tab.

import { type Subject, useChecker } from '../checker/context.ts';
import { translate } from '../platform/i18n.ts';
import { clearWarnings, isKeptApart } from '../platform/warnings.ts';
import { presentArrival } from '../present/arrival.ts';
import { judge } from '../rules/judge.ts';
import type { OpenPage } from '../rules/page.ts';
import { earlierWarning } from '../rules/warned.ts';
import type { StandingWarning } from '../rules/warnings.ts';
import { Icon } from '../ui/Icon.tsx';
import { t } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';
import { usePopup } from './context.ts';
import './past-warnings.css';

const subjectOf = (page: OpenPage): Subject => ({ link: { href: page.href }, arrival: page });

function PastWarning({ warning: { page, report, at, wentOn } }: { warning: StandingWarning }) {
  const { open } = useChecker();
  const { verdict, label, headline } = presentArrival(translate, report);
  const time = new Date(at).toLocaleString(t('languageTag'), { weekday: 'short', hour: 'numeric', minute: '2-digit' });
  return (
    <li>
      <button type="button" class="link-row" data-verdict={verdict} onClick={() => open(subjectOf(page))}>
        <Icon name={verdict} />
        <span class="link-lines">
          <span>
            <span class="unseen">{label} </span>
            <Words phrase={headline} />
          </span>
          <span class="soft">{wentOn ? t('pastWentOn', { time }) : time}</span>
        </span>
        <Icon name="next" />
      </button>
    </li>
  );
}

/** Tells the user that this page or its site had a warning earlier, although it has none now. */
export function WarnedHereNotice({ url }: { url: string | undefined }) {
  const { state, warnings } = usePopup();
  const { open } = useChecker();
  const warning = url && earlierWarning(judge({ href: url }, state.settings), warnings);
  if (!warning) return null;
  const { page, severity } = warning;
  return (
    <button
      type="button"
      id="warned-here"
      class="notice flagged-page"
      data-verdict={severity}
      onClick={() => open(subjectOf(page))}
    >
      <Icon name={severity} />
      {t('pastHere')}
    </button>
  );
}

export function PastWarnings() {
  const { tabId, warnings } = usePopup();
  const { announce } = useChecker();
  if (!warnings.length) return null;
  async function clear() {
    await clearWarnings(await isKeptApart(tabId));
    announce(t('pastCleared'));
  }
  return (
    <section id="past-warnings" aria-labelledby="past-title">
      <div class="heading-row">
        <h2 id="past-title" class="heading">
          {t('pastTitle')}
        </h2>
        <button type="button" id="clear-warnings" class="text-button" onClick={clear}>
          {t('pastClear')}
        </button>
      </div>
      <ul class="panel">
        {warnings.map((warning) => (
          <PastWarning key={warning.page.href} warning={warning} />
        ))}
      </ul>
    </section>
  );
}
