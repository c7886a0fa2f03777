// Finds the brands that a link names without a suffix: in its text, as a label of its host, or in its path.
import type { ClaimPlace } from '../claim.ts';
import type { Mark } from '../finding.ts';
import { lettersOf, skeletonOf } from '../names/skeleton.ts';
import { isThrowaway } from '../names/suffixes.ts';
import { keyOf } from '../names/tokens.ts';
import { PAGE_WORDS } from '../names/vocabulary.precomputed.ts';
import { keyMayHoldAsk, LONGEST_PHRASE, readWording } from '../names/wording.ts';
import { compoundsOf, LONGEST_HOST, readHost } from '../names/words.ts';
import type { HostParts } from '../url/host.ts';
import { listedWithName, type Reference } from './listed.ts';
import { isKnown, isWellKnown, type References } from './references.ts';

/** A brand's name, somewhere in a link. */
export interface Mention {
  place: ClaimPlace;
  written: string;
  /** Every reference that has this name. */
  brands: [Reference, ...Reference[]];
  marks: Mark[];
}

export const mention = (
  place: Mention['place'],
  written: string,
  [first, ...rest]: Reference[],
  marks: Mark[] = [],
): Mention[] => (first ? [{ place, written, brands: [first, ...rest], marks }] : []);

export const LONGEST_BRAND = 80;
const MOST_SEGMENTS = 16;
/** A longer segment is an article's title or a token. */
const LONGEST_SEGMENT = 40;
/** Below this length, names share a skeleton or a spelling with other words by chance. */
const SHORTEST_UNMISTAKABLE = 6;

/** Short names and ordinary words that are imitated so often that they count like distinctive ones. Model-compiled. */
const OFTEN_IMITATED =
  /^(?:apple|chase|outlook|dhl|ups|dpd|irs|att|aol|gmx|dkb|ing|jcb|bmo|rbc|anz|pnc|tsb|npm|ledger|mygov|ezpass|o365|m365)$/;

/** Whether the name means this reference even with no sentence around it. `orange` and `target` do not. */
export function isUnmistakable(reference: Reference): boolean {
  if (reference.source === 'business') return reference.name.length >= SHORTEST_UNMISTAKABLE;
  return reference.kind === 'distinctive' || OFTEN_IMITATED.test(reference.name);
}

/** Well known, and not to be mistaken for a word. */
export const isSure = (brand: Reference) => isWellKnown(brand) && isUnmistakable(brand);

/** The references whose domains have this name. A long one may be spelt with look-alikes: `PayPaI`. */
function withDomainName(key: string, references: References): Reference[] {
  const mayLookAlike = (reference: Reference) =>
    isWellKnown(reference) && reference.kind === 'distinctive' && key.length >= SHORTEST_UNMISTAKABLE;
  return references
    .withSkeleton(skeletonOf(key))
    .filter((reference) => reference.kind !== 'generic' && (lettersOf(reference) === key || mayLookAlike(reference)));
}

/** The listed or protected references that a part of an address names. */
const brandsInAddress = (key: string, references: References): Reference[] =>
  withDomainName(key, references).filter(isKnown);

/** The references that a word of a text names. A name that may be an ordinary word counts only with a capital: "Visa", not "visa". */
export function brandsInText(key: string, written: string, references: References): Reference[] {
  const all = [...brandsInAddress(key, references), ...listedWithName(key)];
  // A second-tier website may have expired, so it never vouches for a first-tier name.
  const brands = all.some(isWellKnown) ? all.filter(isWellKnown) : all;
  const isLowerCase = written === written.toLowerCase() && written !== written.toUpperCase();
  return isLowerCase && !brands.some(isUnmistakable) ? [] : brands;
}

/** A brand as the site's own name, under a suffix that is not listed for it. Most hosts are ruled out by one look-up. */
export function mentionAsSite(host: HostParts, references: References): Mention | undefined {
  if (references.isListed(host)) return undefined;
  const name = host.siteUnicode?.slice(0, host.siteUnicode.indexOf('.')) ?? '';
  if (!brandsInAddress(keyOf(name), references).length) return undefined;
  return mentionsInHost(host, references).find(({ place }) => place === 'site');
}

/** Brands as whole labels of the host: a subdomain, a tenant's name, or the site's own name. */
export function mentionsInHost(host: HostParts, references: References): Mention[] {
  const labels = host.suffix ? (host.hostUnicode ?? '').slice(0, LONGEST_HOST).split('.') : [];
  const siteLabel = labels.length - (host.site ?? '').split('.').length;
  let start = 0;
  return labels.slice(0, siteLabel + Number(!references.isListed(host))).flatMap((written, index) => {
    const marks = [{ part: 'host' as const, start, end: start + written.length }];
    start += written.length + 1;
    const brands = brandsInAddress(keyOf(written), references).filter(isUnmistakable);
    return mention(index === siteLabel && !host.isTenant ? 'site' : 'subdomain', written, brands, marks);
  });
}

/** `docusignshare`: a long, well-known name with a word glued on that any sign-in page might say. */
function brandsBeforePageWord(word: string, references: References): Reference[] {
  for (let end = Math.min(word.length - 1, LONGEST_PHRASE); end >= SHORTEST_UNMISTAKABLE; end--) {
    const brands = brandsInAddress(word.slice(0, end), references).filter(isSure);
    if (brands.length && PAGE_WORDS.includes(` ${word.slice(end)} `)) return brands;
  }
  return [];
}

/**
 * Brands between the dots and hyphens of a host: `microsoft-365share.example.net`. Dealers, branches and fans name
 * their own sites so (`sparkasse-oberwald.de`), so the site's name counts only where it is a throwaway.
 */
export function mentionsAmongWords(host: HostParts, references: References): Mention[] {
  const { words = [], siteLabel = 0 } = readHost(host) ?? {};
  const isCheap = (host.isTenant || isThrowaway(host.suffix ?? '')) && !references.isListed(host);
  return compoundsOf(words).flatMap(({ text, label, start, end }) => {
    if (label > siteLabel || (label === siteLabel && !isCheap)) return [];
    const whole = brandsInText(text, text, references).filter(isUnmistakable);
    const brands = whole.length ? whole : brandsBeforePageWord(text, references);
    const place = label < siteLabel || host.isTenant ? 'subdomain' : 'site';
    return mention(place, host.hostUnicode?.slice(start, end) ?? '', brands, [{ part: 'host', start, end }]);
  });
}

const isShort = (segment: string) => segment.length > 1 && segment.length <= LONGEST_SEGMENT;

export const pathMayHoldAsk = (path: string) =>
  keyMayHoldAsk(keyOf(path.split('/', MOST_SEGMENTS).filter(isShort).join('')));

const ARTICLE_FOLDER =
  /\/(?:\d{4}|articles?|artikel|blogs?|docs|faqs?|guides?|help|hilfe|how-?to|kb|learn|news|posts?|questions|ratgeber|tags?|threads?|tipps?|tips|topics?|tutorials?|wiki)\//i;

export const isInArticleFolder = (path: string) => ARTICLE_FOLDER.test(path.slice(0, LONGEST_HOST));

/** Where the last segment starts, if it is an article's title: three words, or two in a place for articles. */
export function slugStart(path: string, hasTitle: boolean): number {
  const slug = /[^/]+(?=\/?$)/.exec(path);
  if (!slug || /\.(?:php|aspx?)$/.test(slug[0])) return path.length;
  const words = slug[0].split(/[-_+ ]/).length;
  return words > 2 || (words === 2 && (hasTitle || isInArticleFolder(path))) ? slug.index : path.length;
}

/**
 * The segments of a path that hold nothing but a brand, an ask or both: `paypal`, `login.php`, `paypal-login`.
 * `slugNamesBrand`: the last segment is an article's title with a brand in it, which is then its topic.
 */
export function mentionsInPath(path: string, references: References, hasTitle: boolean, hasNoArticles: boolean) {
  const slug = hasNoArticles ? path.length : slugStart(path, hasTitle);
  const found = { all: [] as Mention[], asks: false, slugNamesBrand: false };
  let end = -1;
  for (const segment of path.split('/', MOST_SEGMENTS)) {
    const start = end + 1;
    end = start + segment.length;
    if (!isShort(segment) && start !== slug) continue;
    const wording = readWording(segment, (key) => brandsInAddress(key, references).filter(isUnmistakable));
    if (start === slug && wording.names.length) found.slugNamesBrand = true;
    if (found.slugNamesBrand || wording.otherWords || wording.isArticle) continue;
    found.asks ||= wording.asks;
    for (const { written, owners, isMethod } of wording.names) {
      if (!isMethod) found.all.push(...mention('path', written, owners, [{ part: 'path', start, end }]));
    }
  }
  return found;
}
