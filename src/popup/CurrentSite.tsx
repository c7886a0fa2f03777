// Says which site the tab is on, and marks a link that was found on one of the tab's earlier pages.
import { useEffect, useState } from 'preact/hooks';
import { pageAddress } from '../core/url/page.ts';
import { signInSite } from '../journey/form.ts';
import { type Journey, visitAt } from '../journey/state.ts';
import { translate } from '../platform/i18n.ts';
import { forgetSignIn, signInsAt } from '../platform/sign-ins.ts';
import type { RememberedLink } from '../platform/tab-memory.ts';
import { siteName } from '../present/host.ts';
import { say } from '../present/phrase.ts';
import { presentSiteLine } from '../present/site-line.ts';
import { t } from '../ui/text.ts';
import { Words } from '../ui/Words.tsx';
import './current-site.css';

function ForgetSignIn({ site }: { site: string }) {
  const [isRemembered, setRemembered] = useState(false);
  useEffect(() => void signInsAt(site).then((found) => setRemembered(found !== 'none')), [site]);
  if (!isRemembered) return null;
  return (
    <p class="soft">
      {t('signInRemembered')}{' '}
      <button
        type="button"
        id="forget-sign-in"
        class="button"
        onClick={() => forgetSignIn(site).then(() => setRemembered(false))}
      >
        {t('signInForget')}
      </button>
    </p>
  );
}

export function CurrentSite({ url, journey }: { url: string | undefined; journey: Journey }) {
  const address = pageAddress(url?.replace(/^blob:/, ''));
  if (!address?.site || !address.scheme.startsWith('http')) return null;
  const way = visitAt(journey, address.href)?.way ?? { by: 'user', from: null };
  const { label, headline, sentences } = presentSiteLine(translate, address, way);
  const site = signInSite(address);
  return (
    <section id="current-site" class="panel" aria-label={label}>
      <h2>
        <Words phrase={headline} />
      </h2>
      {sentences.map((sentence) => (
        <p class="soft">
          <Words phrase={sentence} />
        </p>
      ))}
      {site && <ForgetSignIn site={site} />}
    </section>
  );
}

export function FoundEarlier({ link }: { link: RememberedLink }) {
  const host = link.isEarlier && pageAddress(link.page)?.hostKey;
  return host ? (
    <p id="found-earlier" class="soft">
      <Words phrase={say(translate, 'foundEarlier', { host: siteName(host) })} />
    </p>
  ) : null;
}
