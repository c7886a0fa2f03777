import { useMemo } from 'preact/hooks';
import { Empty } from '../../checker/Empty.tsx';
import { LinkList } from '../../checker/list/LinkList.tsx';
import { LinkRow } from '../../checker/list/LinkRow.tsx';
import { judge } from '../../rules/judge.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/text.ts';
import type { Access } from '../access.ts';
import { usePopup } from '../context.ts';
import { FlaggedPageNotice } from '../FlaggedPage.tsx';
import { NoAccess } from '../NoAccess.tsx';
import { AddToMySites } from './AddToMySites.tsx';
import { type Scan, useScan } from './use-scan.ts';

function PageAddress({ href }: { href: string }) {
  const { state, flaggedPage } = usePopup();
  const report = useMemo(() => judge({ href }, state.settings), [href, state]);
  return (
    <>
      <h2 class="heading">{t('pageAddress')}</h2>
      <div class={flaggedPage ? undefined : 'panel'} id="page-address">
        {flaggedPage ? <FlaggedPageNotice /> : <LinkRow link={{ href }} report={report} />}
      </div>
      {!flaggedPage && <AddToMySites report={report} />}
    </>
  );
}

function ScanView({
  scan: { round, page, subjects, total, isCutShort },
  url,
}: {
  scan: Scan;
  url: string | undefined;
}) {
  if (total === 0) return <Empty icon="search" title="scanEmptyTitle" advice="scanEmptyAdvice" />;
  const isRunning = !isCutShort && subjects.length !== total;
  return (
    <>
      {isRunning && (
        <label class="progress soft">
          {t('scanProgress', { done: subjects.length, total: total ?? '…' })}
          <progress max={total ?? 1} value={subjects.length} />
        </label>
      )}
      {url && url !== page && (
        <p class="notice" data-verdict="caution" role="alert">
          {t('scanOutdated')}
        </p>
      )}
      <LinkList
        round={round}
        isGrowing={isRunning}
        subjects={subjects}
        page={page}
        unread={isCutShort ? [t('scanCutShort')] : []}
      />
    </>
  );
}

interface Props {
  url: string | undefined;
  access: Access | undefined;
  tabId: number;
}

export function PageView({ url, access, tabId }: Props) {
  const [scan, start] = useScan(tabId, url);
  return (
    <>
      {url && <PageAddress href={url} />}
      {access && access.status !== 'running' && access.status !== 'loading' ? (
        <NoAccess access={access} tabId={tabId} />
      ) : (
        <>
          <div class="heading-row">
            <h2 class="heading">{t('pageLinks')}</h2>
            <button type="button" id="scan" class={scan ? 'button' : 'button primary'} onClick={start}>
              <Icon name="search" />
              {t(scan ? 'scanAgain' : 'scan')}
            </button>
          </div>
          {scan ? <ScanView scan={scan} url={url} /> : <p class="soft">{t('scanAdvice')}</p>}
        </>
      )}
    </>
  );
}
