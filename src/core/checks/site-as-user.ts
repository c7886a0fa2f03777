import type { Address } from '../report.ts';
import { registeredDomain } from '../url/host.ts';

export interface SiteAsUser {
  id: 'site-as-user';
  /** The name as it stands in the link. */
  bait: string;
  imitated: string;
}

/** `http://www.spiegel.de@ein-server.de`: what stands before an @ is only a user name. */
export function siteAsUser({ user, site }: Address): SiteAsUser | null {
  const bait = user?.toLowerCase().match(/^[a-z\d.-]{4,253}/)?.[0];
  const imitated = bait && registeredDomain(bait);
  return bait && imitated && imitated !== site ? { id: 'site-as-user', bait, imitated } : null;
}
