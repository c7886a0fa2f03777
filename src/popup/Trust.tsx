import type { Report } from '../core/report.ts';
import { isTrusted } from '../core/trust.ts';
import { isOnWarnedSite } from '../rules/warned.ts';
import { t } from '../ui/text.ts';
import { usePopup } from './context.ts';

/** The longest name that DNS allows. The settings would refuse a longer one. */
const LONGEST_HOST = 253;

/** Stops or resumes warnings about the link's destination. The host is shown in ASCII, which exposes look-alikes. */
export function Trust({ report: { destination, verdict, findings } }: { report: Report }) {
  const { state, warnings, change } = usePopup();
  const host = destination?.hostKey;
  if (!host || host.length > LONGEST_HOST) return null;
  const isUsersChoice = isTrusted(destination, state.user.trustedHosts);
  if (isTrusted(destination, state.policy.trustedHosts)) return <p class="note">{t('trustedByPolicy', { host })}</p>;
  if (!state.settings.allowExemptions || (!isUsersChoice && verdict === 'clear')) return null;
  // A page that had a warning could talk its visitor into pressing this, so it can be trusted only in the settings.
  const wasWarnedOf = findings.some(({ id }) => id === 'warned-page') || isOnWarnedSite(destination, warnings);
  if (wasWarnedOf && !isUsersChoice) return null;

  const toggle = () =>
    change(({ trustedHosts = [] }) => ({
      trustedHosts: isUsersChoice
        ? trustedHosts.filter((entry) => !isTrusted(destination, [entry]))
        : [...trustedHosts, host],
    }));
  return (
    <p class="note choice">
      <span role="status">{isUsersChoice && t('trusted', { host })}</span>{' '}
      <button type="button" id="trust" class="text-button" onClick={toggle}>
        {isUsersChoice ? t('warnAgain') : t('stopWarning', { host })}
      </button>
    </p>
  );
}
