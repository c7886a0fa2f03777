import type { Address } from '../report.ts';
import { registeredDomain } from '../url/host.ts';

export interface EmbeddedSite {
  id: 'embedded-site';
  /** The name as it stands in the link. */
  bait: string;
  imitated: string;
}

const MOST_LABELS = 5;

/** `http://www.spiegel.de.ein-server.de`: a host's owner is named at its end, not at its start. */
export function embeddedSite({ hostKey, site }: Address, page: Address | null): EmbeddedSite | null {
  if (!hostKey || !site || hostKey === site) return null;
  const labels = hostKey.slice(0, -site.length - 1).split('.', MOST_LABELS);
  for (let count = labels.length; count >= 2; count--) {
    const bait = labels.slice(0, count).join('.');
    const imitated = registeredDomain(bait);
    if (!imitated || imitated === site) continue;
    if (bait === `www.${imitated}` || imitated === page?.site) return { id: 'embedded-site', bait, imitated };
  }
  return null;
}
