// The warning about the page that the tab is on, if it has one.
import { useMemo } from 'preact/hooks';
import { useChecker } from '../checker/context.ts';
import { tabWarning } from '../journey/state.ts';
import { translate } from '../platform/i18n.ts';
import type { TabMemory } from '../platform/tab-memory.ts';
import { warningUrl } from '../platform/warning-page.ts';
import { presentArrival } from '../present/arrival.ts';
import type { Settings } from '../settings/model.ts';
import { Icon } from '../ui/Icon.tsx';
import { Words } from '../ui/Words.tsx';
import { type PopupServices, usePopup } from './context.ts';

export function useFlaggedPage({ journey }: TabMemory, url: string | undefined, settings: Settings) {
  return useMemo((): PopupServices['flaggedPage'] => {
    // If the tab shows Whereto's warning page, the popup is about the page that was stopped.
    const stopped = url === warningUrl() && journey.warned?.visit;
    const warning = stopped
      ? tabWarning({ ...journey, visits: [stopped] }, stopped.href, settings)
      : tabWarning(journey, url, settings);
    return warning && { link: { href: warning.page.href }, arrival: warning.page, report: warning.report };
  }, [journey, url, settings]);
}

/** Keeps the warning in sight while the popup shows something else. */
export function FlaggedPageNotice() {
  const { flaggedPage } = usePopup();
  const { open } = useChecker();
  if (!flaggedPage) return null;
  const { verdict, label, headline } = presentArrival(translate, flaggedPage.report);
  return (
    <button type="button" class="notice flagged-page" data-verdict={verdict} onClick={() => open(flaggedPage)}>
      <Icon name={verdict} />
      <span>
        <span class="unseen">{label} </span>
        <Words phrase={headline} />
      </span>
    </button>
  );
}
