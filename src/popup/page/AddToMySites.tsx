import { isPlain } from '../../checker/list/groups.ts';
import type { Report } from '../../core/report.ts';
import { isOnWarnedSite } from '../../rules/warned.ts';
import { t } from '../../ui/text.ts';
import { usePopup } from '../context.ts';

/** Offers to guard the page's site against imitations. `report` is that of the page's address. */
export function AddToMySites({ report }: { report: Report }) {
  const { state, warnings, change } = usePopup();
  const { site, suffix, scheme, isOpenHost, isTenant } = report.link ?? {};
  // "My sites" count as genuine, so this is not offered for a look-alike, nor for a host where anyone can publish.
  const isFit = isPlain(report) && !report.wrappers.length && scheme?.startsWith('http') && (isTenant || !isOpenHost);
  if (!site || !suffix || !isFit || isOnWarnedSite(report.link, warnings)) return null;
  const isListed = state.settings.protectedSites.includes(site);
  const toggle = () =>
    change(({ protectedSites = [] }) => ({
      protectedSites: isListed ? protectedSites.filter((each) => each !== site) : [...protectedSites, site],
    }));
  const shown = { site: report.link?.siteUnicode ?? site };
  return (
    <p class="note choice">
      <span role="status">{isListed && t('inMySites', shown)}</span>{' '}
      {!state.policy.protectedSites?.includes(site) && (
        <button type="button" id="my-site" class="text-button" title={t('addToMySitesAbout')} onClick={toggle}>
          {isListed ? t('removeFromMySites') : t('addToMySites', shown)}
        </button>
      )}
    </p>
  );
}
