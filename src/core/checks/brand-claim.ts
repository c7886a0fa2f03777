import type { BrandClaim } from '../finding.ts';
import { singleEdit } from '../names/edit-distance.ts';
import { lettersOf } from '../names/skeleton.ts';
import { isEstablished, isRestricted } from '../names/suffixes.ts';
import { keyOf } from '../names/tokens.ts';
import { mayAsk, readWording } from '../names/wording.ts';
import { LONGEST_HOST } from '../names/words.ts';
import type { Address } from '../report.ts';
import { type Claim, claimAsSite, claimsInHost, claimsInPath, claimsInText, mayAskInPath } from '../sites/brands.ts';
import type { Reference } from '../sites/listed.ts';
import { isMailboxProvider, recipientsOf } from '../sites/mail.ts';
import { listingOf, sameOwner } from '../sites/owner.ts';
import { belongsTo, displayedDomain, type References } from '../sites/references.ts';
import { isCdnAlias, isSignInButton } from '../sites/services.ts';
import { type HostParts, registeredDomain } from '../url/host.ts';
import { reachOf } from '../url/network.ts';
import { hostingOf, isOpenHost, openHostOf } from '../url/open-hosts.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { TextSubject } from './subject.ts';

const LONGEST_BRAND = 80;

function fact({ place, written, brands, marks }: Claim, goes: BrandClaim['goes']): BrandClaim | null {
  const [brand] = brands;
  if (!brand) return null;
  const reference = displayedDomain(brand);
  return { id: 'brand-claim', brand: written.slice(0, LONGEST_BRAND), place, goes, reference, marks };
}

/** A brand's name under a country's suffix, or com, net or org, is mostly its own. The user has listed all of theirs. */
function isLikelyOwn(host: HostParts, brand: Reference): boolean {
  if (belongsTo(host, brand) || host.suffix === brand.name) return true;
  const isNamesake = keyOf(host.siteUnicode?.split('.', 1)[0] ?? '') === lettersOf(brand);
  return isNamesake && brand.source !== 'protect' && !host.isTenant && isEstablished(host.suffix ?? '');
}

const isForeignTo = (host: HostParts, { brands }: Claim) => !brands.some((brand) => isLikelyOwn(host, brand));

/** `paypal.cm`: the name of the site, with a typing mistake in its suffix. */
function hasMistypedSuffix(host: HostParts, { brands }: Claim, page: Address | null): boolean {
  // Countries' suffixes differ by one letter, and a listed brand may well use the next country's.
  const isMistyped = ({ source, suffix }: Reference) =>
    (source === 'protect' || (source === 'list' && suffix === 'com')) && singleEdit(suffix, host.suffix ?? '') !== null;
  // Many companies hold their name under `.co`, and link to it from their own pages.
  const isLinkedByOwner = host.suffix === 'co' && page?.site === `${host.site}m`;
  const isRealSuffix = registeredDomain(host.site ?? '') !== null;
  return isRealSuffix && !isLinkedByOwner && !brands.some((brand) => belongsTo(host, brand)) && brands.some(isMistyped);
}

/** "PayPal Resolution Centre" on `paypal.cyou`; but "Amazon Science" on `amazon.science` only reads the address out. */
function repeatsName(host: HostParts, claim: Claim, text: string, references: References): boolean {
  const suffix = host.suffix ?? '';
  const isReadOut = keyOf(text).includes(keyOf(claim.written + suffix));
  if (isReadOut && readWording(suffix).otherWords > 0) return false;
  return claimsInText(text, references).claims.some(({ brands }) =>
    brands.some(({ name }) => name === claim.brands[0]?.name),
  );
}

/** Whether the text asks for the hosting service itself: "Sign in to Google Drive" on `drive.google.com`. */
function isServiceItself(address: Address, text: string): boolean {
  const service = openHostOf(address)?.split('.', 1)[0];
  const hosting = hostingOf(address);
  if (!hosting) return true;
  if (hosting.kind === 'form') return false;
  return (address.path === '/' && !hosting.tenant) || (service !== undefined && keyOf(text).includes(service));
}

/** The claims that the link makes together with an ask, wherever each of the two stands. */
function claimsWithAsk(address: Address, text: string, references: References): Claim[] {
  const path = decodeUtf8(address.path.slice(0, LONGEST_HOST));
  const isSuspect = address.isIp || mayAsk(text);
  if (!isSuspect && !mayAskInPath(path)) return [];
  const inPath = claimsInPath(path, references);
  if (!isSuspect && !inPath.asks) return [];
  // No honest "Sign in with Google" leads to a form or a bare IP address.
  const inText = claimsInText(text, references, !address.isIp && !address.isOpenHost);
  // A text that also names the site's own brand is about that brand.
  if (!address.isOpenHost && inText.claims.some((claim) => !isForeignTo(address, claim))) return [];

  const claims = [...inText.withAsk];
  if (address.isIp) claims.push(...inText.alone);
  else if (inPath.asks) claims.push(...inText.alone.filter(({ written }) => !isSignInButton(keyOf(written), path)));
  if (address.isIp || inPath.asks || inText.asks) claims.push(...claimsInHost(address, references), ...inPath.claims);
  return claims;
}

function claimOnSite(address: Address, { named, page, references, text: label }: TextSubject): BrandClaim | null {
  // A text that is only an address is compared as one, by text-mismatch.
  const text = named && !named.around && !named.mayBeProse ? '' : label;
  const asSite = claimAsSite(address, references);
  if (asSite && hasMistypedSuffix(address, asSite, page)) return fact(asSite, 'elsewhere');
  if (asSite && isForeignTo(address, asSite) && repeatsName(address, asSite, text, references)) {
    return fact(asSite, 'elsewhere');
  }

  const claims = claimsWithAsk(address, text, references);
  const foreign = claims.find((claim) => isForeignTo(address, claim) && !isHostedBy(address, claim));
  if (foreign) return fact(foreign, 'elsewhere');
  // The host's own labels name its provider honestly.
  const hosted = claims.find(
    (claim) => (claim.place === 'text' || claim.place === 'path') && isHostedBy(address, claim),
  );
  return hosted && !isServiceItself(address, text) ? fact(hosted, 'open-host') : null;
}

/** Whether the brand runs this host, on which anyone can publish. */
const isHostedBy = (address: Address, { brands }: Claim) =>
  address.isOpenHost && brands.some(({ owner }) => owner !== null && owner === listingOf(address)?.owner);

/** Sites that others cannot use for a sign-in page: known ones, the page's own, and those of public bodies. */
function isAccountable(host: HostParts, { page, references }: TextSubject): boolean {
  if (page && sameOwner(page, host)) return true;
  return isRestricted(host.suffix) || (references.entryFor(host) !== undefined && !isOpenHost(host));
}

function claimInMail(recipients: HostParts[], subject: TextSubject): BrandClaim | null {
  const { withAsk, alone } = claimsInText(subject.text, subject.references);
  // A mailbox at a provider is anyone's, although the provider is well known.
  const isStranger = (host: HostParts, claim: Claim) =>
    isMailboxProvider(host.site)
      ? !claim.brands.some(({ domain }) => domain === host.site)
      : isForeignTo(host, claim) && !isAccountable(host, subject);
  const claim = [...withAsk, ...alone].find((one) => recipients.every((host) => isStranger(host, one)));
  return claim ? fact(claim, 'mail') : null;
}

/** "Sign in to PayPal" on another owner's site. A brand's name alone is ordinary, and so is an ask alone. */
export function brandClaim(subject: TextSubject): BrandClaim | null {
  const { route, text, named, page } = subject;
  const { destination } = route;
  if (!destination) {
    // Honest mail hides nearly every link behind a tracker, but seldom a sign-in behind a shortener.
    const last = route.wrappers.at(-1);
    if (last?.role !== 'shortener' || !mayAsk(text) || isAccountable(last.address, subject)) return null;
    const claim = claimsInText(subject.text, subject.references).withAsk.find((one) => !isHostedBy(last.address, one));
    return claim ? fact(claim, 'hidden') : null;
  }
  // Most links stay on their page's site.
  if (destination.site && destination.site === page?.site && !destination.isOpenHost) return null;
  if (!destination.host) {
    const recipients = named ? [] : recipientsOf(destination);
    return recipients.length ? claimInMail(recipients, subject) : null;
  }
  const isLocal = destination.isIp ? reachOf(destination.host) !== 'public' : !destination.suffix;
  const found = isLocal || isAccountable(destination, subject) ? null : claimOnSite(destination, subject);
  return found && (found.place === 'text' || !isCdnAlias(destination)) ? found : null;
}
