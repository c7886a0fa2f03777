import { useMemo } from 'preact/hooks';
import { useChecker } from '../checker/context.ts';
import { Empty } from '../checker/Empty.tsx';
import { LinkView } from '../checker/link/LinkView.tsx';
import { PastedView } from '../checker/paste/PastedView.tsx';
import { translate } from '../platform/i18n.ts';
import type { RememberedLink, TabMemory } from '../platform/tab-memory.ts';
import { placeName } from '../present/host.ts';
import { labelOf } from '../present/summary.ts';
import { judge } from '../rules/judge.ts';
import { Icon } from '../ui/Icon.tsx';
import { t } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';
import type { Access } from './access.ts';
import { CurrentSite, FoundEarlier } from './CurrentSite.tsx';
import { usePopup } from './context.ts';
import { FlaggedPageNotice } from './FlaggedPage.tsx';
import { NoAccess } from './NoAccess.tsx';
import { PastWarnings, WarnedHereNotice } from './PastWarnings.tsx';

function EarlierLink({ link }: { link: RememberedLink }) {
  const { settings, open } = useChecker();
  const report = useMemo(() => judge(link, settings), [link, settings]);
  return (
    <li>
      <button type="button" class="chip" data-verdict={report.verdict} onClick={() => open({ link })}>
        <Icon name={report.verdict} />
        <span class="unseen">{labelOf(translate, report)}</span>
        <Words phrase={report.link ? [placeName(report)] : [t('verdictInvalid')]} />
      </button>
    </li>
  );
}

interface Props {
  memory: TabMemory;
  access: Access | undefined;
  tabId: number;
}

export function LastLinkView({ memory: { links, selection, journey }, access, tabId }: Props) {
  const { flaggedPage } = usePopup();
  const [last, ...before] = links;
  const isPageLatest = !selection && (!last || last.isEarlier);
  const page = isPageLatest ? flaggedPage : null;
  const site = isPageLatest && !flaggedPage && (
    <>
      <WarnedHereNotice url={access?.url} />
      <CurrentSite url={access?.url} journey={journey} />
    </>
  );
  const earlier = selection || page ? links : before;
  const subject = page ?? (last && { link: last, arrival: undefined });
  if (!subject && !selection) {
    if (!access) return <div class="empty" />;
    const isRunning = access.status === 'running';
    return (
      <>
        {isRunning && site}
        <PastWarnings />
        {isRunning ? (
          <Empty icon="pointer" title="emptyTitle" advice="emptyAdvice" />
        ) : (
          <NoAccess access={access} tabId={tabId} />
        )}
      </>
    );
  }
  return (
    <>
      {!page && <FlaggedPageNotice />}
      {site}
      {!selection && !page && last && <FoundEarlier link={last} />}
      {selection ? (
        <PastedView {...selection} />
      ) : (
        subject && <LinkView link={subject.link} arrival={subject.arrival} />
      )}
      <PastWarnings />
      {earlier.length > 0 && (
        <nav class="earlier" aria-labelledby="earlier">
          <span id="earlier" class="soft">
            {t('earlier')}
          </span>
          <ul>
            {earlier.map((link) => (
              <EarlierLink link={link} />
            ))}
          </ul>
        </nav>
      )}
    </>
  );
}
