// Whose an address is.
import { isPublicBody, isThrowaway } from '../names/suffixes.ts';
import { type HostParts, LONGEST_DOMAIN, registeredDomain, splitHost } from '../url/host.ts';
import { isLocal } from '../url/network.ts';
import { hostingOf, tenantFolderOf } from '../url/open-hosts.ts';
import { parseUrl } from '../url/parse.ts';
import { businessSite, listedSite, type Reference } from './listed.ts';

/** An address, or as much of one as is known. */
export interface Location extends HostParts {
  href?: string;
  path?: string;
  /** Whether it is a mail's recipient. */
  isMailbox?: boolean | undefined;
}

export interface Owner {
  /** Who runs the host: a listed organisation's number, or else the site. */
  organisation: number | string | null;
  /** Who answers for what is published: the organisation, or a tenant. Null where the address does not tell. */
  publisher: number | string | null;
  /** `open`: anyone can publish there. `listed`: in the first tier. `public`: a government, university or bank. */
  kind: 'open' | 'listed' | 'public' | 'local' | 'unknown';
}

/** Names under which anyone can get an e-mail address, whatever the suffix. Model-compiled. */
const MAILBOX_PROVIDERS =
  /^(?:gmail|googlemail|outlook|hotmail|live|msn|yahoo|ymail|aol|icloud|me|mac|proton|protonmail|tuta|tutanota|fastmail|gmx|web|t-online|freenet|posteo|mailbox|bluewin|mail|yandex|ya|laposte|libero|qq|foxmail|163|126|139|yeah|sina|sohu|naver|daum|hanmail|nate|uol|comcast|bigpond|wp|onet|interia|seznam|ukr|ziggo|telenet|shaw|earthlink|netvigator|pm|charter)\./;

/** More such sites, whose names under another suffix are a company's own (`att.com`) or a stranger's. Model-compiled. */
const MAILBOX_SITES = `att.net sbcglobal.net bellsouth.net verizon.net cox.net optonline.net frontier.com windstream.net
  centurylink.net rr.com juno.com netzero.net aim.com rocketmail.com rogers.com sympatico.ca bell.net telus.net
  videotron.ca btinternet.com sky.com virginmedia.com ntlworld.com blueyonder.co.uk talktalk.net eircom.net orange.fr
  wanadoo.fr free.fr sfr.fr neuf.fr bbox.fr arcor.de online.de magenta.de aon.at a1.net chello.at sunrise.ch skynet.be
  kpnmail.nl planet.nl hetnet.nl home.nl xs4all.nl alice.it tim.it tin.it virgilio.it tiscali.it sapo.pt telefonica.net
  o2.pl op.pl centrum.cz email.cz freemail.hu abv.bg i.ua bk.ru list.ru inbox.ru rambler.ru online.no telia.com
  bol.com.br terra.com.br ig.com.br optusnet.com.au iinet.net.au xtra.co.nz rediffmail.com docomo.ne.jp ezweb.ne.jp
  au.com softbank.ne.jp ocn.ne.jp biglobe.ne.jp nifty.com 189.cn tom.com kakao.com zoho.com zohomail.com
  hey.com duck.com email.com usa.com`.split(/\s+/);

export const isMailboxProvider = (site: string | null) =>
  site !== null && (MAILBOX_PROVIDERS.test(site) || MAILBOX_SITES.includes(site));

/** A typed name as a host. */
export function hostOf(name: string): HostParts | null {
  const url = name.length <= LONGEST_DOMAIN ? parseUrl(`http://${name}/`) : null;
  return url && splitHost(url.hostname);
}

/** The same, if a registry has such a suffix. */
export function hostNamed(name: string): HostParts | null {
  const host = hostOf(name);
  return host?.hostKey && (registeredDomain(host.hostKey) || listedSite(host.hostKey)) ? host : null;
}

/** The first tier's entry for the host's site. A government's suffix, such as `gov.uk`, is listed as a whole. */
export function listingOf({ hostKey, site, suffix, isTenant }: HostParts): Reference | undefined {
  // `amazon.com.be` lies under a domain that serves as a suffix without being one.
  if (site === 'com.be') return listedSite(hostKey?.split('.').slice(-3).join('.') ?? '');
  return listedSite(site ?? '') ?? (suffix?.includes('.') && !isTenant ? listedSite(suffix) : undefined);
}

export function ownerOf(address: Location): Owner {
  const { site, suffix } = address;
  // The tiers number their owners apart, so a second-tier site never passes for a first-tier one.
  const entry = listingOf(address) ?? businessSite(site ?? '');
  // The many bodies under `gov.uk` share that name, but not each other's.
  const organisation = entry && entry.domain !== suffix ? entry.owner : site;
  const hosting = address.isMailbox ? isMailboxProvider(site) && { tenant: null } : hostingOf(address);
  if (hosting) return { organisation, publisher: hosting.tenant ?? tenantFolderOf(address), kind: 'open' };
  const rest = entry?.source === 'list' ? 'listed' : isLocal(address) ? 'local' : 'unknown';
  return { organisation, publisher: organisation, kind: isPublicBody(address) ? 'public' : rest };
}

/**
 * Equal for the pages of one publisher, and never for two. Where the address does not tell whose page it is, as on a
 * shared host or in a file, each page is its own publisher. Empty for a bare host that all its users share.
 */
export const identityOf = (address: Location): string =>
  String(ownerOf(address).publisher ?? address.href?.replace(/#.*/s, '') ?? '');

/** Whether one party answers for both addresses. A link without a host has no owner. */
export function sameOwner(a: Location, b: Location): boolean {
  const identity = a.hostKey ? identityOf(a) : '';
  return identity !== '' && identity === identityOf(b);
}

/** Whether anyone can have the address for a day at next to no cost, so that nothing about it vouches for a page. */
export function costsNothing(address: Location): boolean {
  const { kind } = ownerOf(address);
  if (kind !== 'unknown') return kind === 'open';
  return address.isIp || (isThrowaway(address.suffix ?? '') && registeredDomain(address.site ?? '') !== null);
}
