import type { SignedPage } from '../claims/namings.ts';
import { type Compound, compoundsOf, type HostName, readHost } from '../names/words.ts';
import type { Address, Asking, Context, Route } from '../report.ts';
import { type NamedSite, sitesNamedBy } from '../sites/link-text.ts';
import { indexProtected } from '../sites/protected.ts';
import { type References, referencesFor } from '../sites/references.ts';
import { givesSiteName, readWordedSigns } from '../sites/signs.ts';
import { unwrap } from '../unwrap/index.ts';
import { toAddress } from '../url/address.ts';
import type { HostParts } from '../url/host.ts';
import { pageAddress } from '../url/page.ts';
import { parseUrl } from '../url/parse.ts';

/** What a check of a host's name looks at. */
export interface NameSubject extends HostName {
  host: HostParts;
  /** The host in Unicode, which the offsets of `words` and `compounds` point into. */
  written: string;
  compounds: Compound[];
  references: References;
}

/** What a check of one address on the route looks at. */
export interface AddressSubject {
  address: Address;
  /** The address before it was parsed, where that is known. */
  written: string | undefined;
  /** The `download` attribute and the link's text; only given for the last address. */
  download: string | undefined;
  text: string | undefined;
  page: Address | null;
  references: References;
}

/** What a check of the link's text against its route looks at. */
export interface TextSubject {
  /** Empty if the link has none. */
  text: string;
  isAlt: boolean;
  isTextCut: boolean;
  /** The address in the text that a reader takes for the link's. */
  named: NamedSite | null;
  route: Route;
  page: Address | null;
  references: References;
}

/** What a check of an open page that asks for a secret looks at. */
export interface PageSubject extends SignedPage {
  /** How many of its signs give the site's own name. */
  ownSigns: number;
}

function webAddress(href: string | undefined): Address | null {
  const url = href ? parseUrl(href) : null;
  return url?.hostname ? toAddress(url) : null;
}

export function pageSubject(address: Address, asking: Asking, references: References): PageSubject {
  const signs = readWordedSigns(asking, references);
  const ownSigns = Object.values(signs).filter((labels) =>
    labels.some((label) => givesSiteName(label, address)),
  ).length;
  const links = asking.links?.flatMap((link) => webAddress(link) ?? []) ?? [];
  return { address, asking, signs, icon: webAddress(asking.icon), links, ownSigns, references };
}

/** The part of the host that a claim marks, and how it is written. */
export const inHost = ({ written }: NameSubject, start: number, end: number) => ({
  bait: written.slice(start, end),
  marks: [{ part: 'host' as const, start, end }],
});

/** Null for a host that has no name: an IP address, or a single label. */
export function nameSubject(host: HostParts, references: References): NameSubject | null {
  const name = readHost(host);
  if (!name) return null;
  const { words, siteLabel } = name;
  // Only what the site's owner chose can be a claim: not a hosting company's name, nor a listed site's own.
  const lastLabel = references.isListed(host) ? siteLabel - 1 : siteLabel;
  const compounds = compoundsOf(words).filter(({ label }) => label <= lastLabel);
  return { host, written: host.hostUnicode ?? '', words, siteLabel, compounds, references };
}

/** A text that is itself a wrapped link names the address inside it. */
function pastWrappers(named: NamedSite): NamedSite {
  const url = named.rest.length > 1 && !named.cutIn ? parseUrl(`https://${named.hostKey}${named.rest}`) : null;
  const route = url && unwrap(toAddress(url));
  const [inner] = route?.wrappers.length ? sitesNamedBy(route.destination?.href) : [];
  return inner ? { ...inner, around: named.around, mayBeProse: named.mayBeProse } : named;
}

/** Of several addresses in a text, the one that is worth imitating counts. */
function siteNamedBy(text: string, references: References): NamedSite | null {
  const all = sitesNamedBy(text).map(pastWrappers);
  return (all.length > 1 ? all.find((site) => references.takenFor(site)) : undefined) ?? all[0] ?? null;
}

export function textSubject(route: Route, context: Context): TextSubject {
  const { text = '', isAlt = false, isTextCut = false } = context;
  const page = pageAddress(context.page);
  const ofPage = referencesFor(indexProtected(context.protect), page, context.sender);
  const named = siteNamedBy(text, ofPage);
  // A bare name among other words is only mentioned, and a plain link to the named site imitates nothing.
  const isPlain = !route.wrappers.length && !route.claims.length && route.destination?.site === named?.site;
  const addsReference = named && !isPlain && !(named.form === 'bare' && named.around);
  return { text, isAlt, isTextCut, named, route, page, references: addsReference ? ofPage.withNamed(named) : ofPage };
}
