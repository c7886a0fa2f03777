import type { Report } from '../../core/report.ts';
import { isTrusted } from '../../core/trust.ts';
import { t } from '../../ui/text.ts';
import { usePopup } from '../context.ts';

/** Stops, or resumes, warnings about the final destination. It is named in ASCII, which cannot pass for another. */
export function Trust({ report: { destination, verdict } }: { report: Report }) {
  const { state, change } = usePopup();
  const host = destination?.hostKey;
  if (!host || host.length > 253) return null;
  const isOwn = isTrusted(destination, state.own.trustedHosts);
  if (isTrusted(destination, state.policy.trustedHosts)) return <p class="note">{t('trustedByPolicy', { host })}</p>;
  if (!isOwn && verdict === 'clear') return null;

  const toggle = () =>
    change(({ trustedHosts = [] }) => ({
      trustedHosts: isOwn ? trustedHosts.filter((entry) => !isTrusted(destination, [entry])) : [...trustedHosts, host],
    }));
  return (
    <p class="note">
      {isOwn && `${t('trusted', { host })} `}
      <button type="button" id="trust" class="text-button" onClick={toggle}>
        {isOwn ? t('warnAgain') : t('stopWarning', { host })}
      </button>
    </p>
  );
}
