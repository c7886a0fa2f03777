// Finds the brands that a link names without a suffix: in its text, as a label of its host, or in its path.
import type { BrandClaim, Mark } from '../finding.ts';
import { lettersOf, skeletonOf } from '../names/skeleton.ts';
import { keyOf } from '../names/tokens.ts';
import { isAsk, keyMayAsk, readWording } from '../names/wording.ts';
import { LONGEST_HOST } from '../names/words.ts';
import type { HostParts } from '../url/host.ts';
import { listedWithName, type Reference } from './listed.ts';
import { isGuarded, isKnown, type References } from './references.ts';
import { isSelfHosted, isSignInMethod, isSignInService } from './services.ts';

/** A brand's name, somewhere in a link. */
export interface Claim {
  place: BrandClaim['place'];
  written: string;
  /** Every reference that has this name. */
  brands: Reference[];
  marks: Mark[];
}

const MOST_SEGMENTS = 16;
/** A longer segment is an article's title or a token. */
const LONGEST_SEGMENT = 40;
/** Below this length, names share a skeleton or a spelling with other words by chance. */
const SHORTEST_UNMISTAKABLE = 6;

/** Short names and ordinary words that are imitated so often that they count like distinctive ones. Model-compiled. */
const OFTEN_IMITATED = /^(?:apple|chase|outlook|dhl|ups|dpd|irs|att|aol|gmx|dkb|ing|jcb|bmo|rbc|anz|pnc|tsb|ledger)$/;

/** Whether the name means this reference even with no sentence around it. `orange` and `target` do not. */
function isUnmistakable(reference: Reference): boolean {
  if (reference.source === 'business') return reference.name.length >= SHORTEST_UNMISTAKABLE;
  return reference.kind === 'distinctive' || OFTEN_IMITATED.test(reference.name);
}

/** The references whose domains have this name. A long one may be spelt with look-alikes: `PayPaI`. */
function withDomainName(key: string, references: References): Reference[] {
  const mayLookAlike = (reference: Reference) =>
    isGuarded(reference) && reference.kind === 'distinctive' && key.length >= SHORTEST_UNMISTAKABLE;
  return references
    .withSkeleton(skeletonOf(key))
    .filter((reference) => reference.kind !== 'generic' && (lettersOf(reference) === key || mayLookAlike(reference)));
}

/** The listed or protected references that a part of an address names. */
const brandsInAddress = (key: string, references: References): Reference[] =>
  withDomainName(key, references).filter(isKnown);

/** The same for a link's text. A name that may be an ordinary word counts only with a capital: "Visa", not "visa". */
function brandsInText(key: string, written: string, references: References): Reference[] {
  const all = [...brandsInAddress(key, references), ...listedWithName(key)];
  // A second-tier website may have expired, so it never vouches for a first-tier name.
  const brands = all.some(isGuarded) ? all.filter(isGuarded) : all;
  const isLowerCase = written === written.toLowerCase() && written !== written.toUpperCase();
  return isLowerCase && !brands.some(isUnmistakable) ? [] : brands;
}

interface TextClaims {
  claims: Claim[];
  asks: boolean;
  /** The claims that go with an ask, as the point of the text. */
  withAsk: Claim[];
  /** The claims that are the whole text, filler aside: "PayPal Support". */
  alone: Claim[];
}

/** `allowsMethod`: whether "Sign in with Google" can be meant honestly, and so claims nothing. */
export function claimsInText(text: string, references: References, allowsMethod = true): TextClaims {
  const wording = readWording(text, (key, written) => brandsInText(key, written, references));
  const claims = wording.names
    .filter(({ isMethod }) => !(isMethod && allowsMethod))
    .map(({ written, owners }): Claim => ({ place: 'text', written, brands: owners, marks: [] }));
  const isSure = ({ brands }: Claim) => brands.some((brand) => isGuarded(brand) && isUnmistakable(brand));
  // A name that may be an ordinary word needs a text that says little else.
  const fits = (claim: Claim) => isSure(claim) || wording.otherWords <= wording.mostOtherWords / 4;
  const isBare = !wording.otherWords && !wording.isArticle;
  return {
    claims,
    asks: isAsk(wording) && claims.length === wording.names.length,
    withAsk: isAsk(wording) ? claims.filter(fits) : [],
    alone: isBare ? claims.filter(({ brands }) => brands.some(isUnmistakable)) : [],
  };
}

/** A brand as the site's own name. A quick look spares most hosts the reading of every label. */
export function claimAsSite(host: HostParts, references: References): Claim | undefined {
  const name = host.siteUnicode?.slice(0, host.siteUnicode.indexOf('.')) ?? '';
  if (!brandsInAddress(keyOf(name), references).length) return undefined;
  return claimsInHost(host, references).find(({ place }) => place === 'site');
}

/** Brands as whole labels of the host: a subdomain, a tenant's name, or the site's own name. */
export function claimsInHost(host: HostParts, references: References): Claim[] {
  const labels = host.suffix ? (host.hostUnicode ?? '').slice(0, LONGEST_HOST).split('.') : [];
  const siteLabel = labels.length - (host.site ?? '').split('.').length;
  let start = 0;
  return labels.slice(0, siteLabel + 1).flatMap((written, index): Claim[] => {
    const marks = [{ part: 'host' as const, start, end: start + written.length }];
    start += written.length + 1;
    const isSite = index === siteLabel && !host.isTenant;
    const brands = brandsInAddress(keyOf(written), references).filter(
      (brand) => isUnmistakable(brand) && (isSite || host.isTenant || !isSelfHosted(brand.name)),
    );
    const isCustomer = !isSite && isSignInService(host);
    return brands.length && !isCustomer ? [{ place: isSite ? 'site' : 'subdomain', written, brands, marks }] : [];
  });
}

const isShort = (segment: string) => segment.length > 1 && segment.length <= LONGEST_SEGMENT;

export const mayAskInPath = (path: string) => keyMayAsk(keyOf(path.split('/', MOST_SEGMENTS).filter(isShort).join('')));

/** The segments of a path that hold nothing but a brand, an ask or both: `paypal`, `login.php`, `paypal-login`. */
export function claimsInPath(path: string, references: References): { claims: Claim[]; asks: boolean } {
  const segments = path.split('/', MOST_SEGMENTS);
  const claims: Claim[] = [];
  let asks = false;
  let start = 0;
  for (const [index, segment] of segments.entries()) {
    const marks = [{ part: 'path' as const, start, end: start + segment.length }];
    start += segment.length + 1;
    if (!isShort(segment)) continue;
    const wording = readWording(segment, (key) => brandsInAddress(key, references).filter(isUnmistakable));
    if (wording.otherWords || wording.isArticle) continue;
    asks ||= wording.asks;
    for (const { written, owners, isMethod } of wording.names) {
      const key = keyOf(written);
      if (isMethod || isSelfHosted(key) || isSignInMethod(key, segments[index - 1])) continue;
      claims.push({ place: 'path', written, brands: owners, marks });
    }
  }
  return { claims, asks };
}
