import type { EmbeddedSite } from '../finding.ts';
import { NONE, STRONG, strengthOf } from '../names/bait.ts';
import { isClassic, isFamiliar, isRestricted, isUsual } from '../names/suffixes.ts';
import { type Compound, isWholeLabel, type Word } from '../names/words.ts';
import { hostOf, listingOf } from '../sites/owner.ts';
import { belongsTo, displayedDomain } from '../sites/references.ts';
import { type SpeltOut, sitesSpeltOut } from '../sites/spelt-out.ts';
import { registeredDomain } from '../url/host.ts';
import { isOpenHost } from '../url/open-hosts.ts';
import type { NameSubject } from './subject.ts';

/** Without `www.` before the name, only these are not also labels for a region, a language or a department. */
const UNMISTAKABLE = /^(?:com|co\.uk|co\.jp|com\.[a-z]{2})$/;

const isWww = (word: Word | undefined) => /^www\d?$/.test(word?.text ?? '');
/** How many labels may stand between `www.` and a site's name: `www.news.name.com`. */
const MOST_SUBDOMAINS = 2;

/** The `www` that leads up to this name. Before a suffix that is not usual, it must stand right beside the name. */
function wwwBefore(name: Compound, suffix: string, words: Word[]): Word | undefined {
  const reach = isUsual(suffix) ? 1 + MOST_SUBDOMAINS : 1;
  return isWww(words[name.first - 1])
    ? words[name.first - 1]
    : words.find((word) => isWww(word) && word.label < name.label && word.label >= name.label - reach);
}

/** Whether the suffix ends where a reader would take the address to end. */
function endsAddress(last: number, suffix: string, hasWww: boolean, { words, siteLabel, host }: NameSubject): boolean {
  const label = words[last]?.label ?? 0;
  const next = words[last + 1];
  // `www.crimea.kp.ru` is a region of kp.ru, and `www.hr-text.hr-fernsehen.de` holds no Croatian site.
  if (next?.label !== label) return label < siteLabel || host.isTenant;
  return (hasWww && UNMISTAKABLE.test(suffix)) || (isFamiliar(suffix) && (strengthOf(next) ?? NONE) >= STRONG);
}

/** The sites on no list that are spelt out inside a host: `www.name.de.example.net`. */
function unlistedSitesIn(subject: NameSubject): EmbeddedSite[] {
  const { words, compounds, siteLabel, written } = subject;
  const isOwnName = (name: Compound) => words.some(({ label, text }) => label === siteLabel && text === name.text);
  const names = compounds.filter(
    (name) => name.label < siteLabel && isWholeLabel(name, words) && !isWww(name) && !isOwnName(name),
  );
  return names.flatMap((name) =>
    [name.last + 3, name.last + 2, name.last + 1].flatMap((last) => {
      const end = words[last]?.end;
      if (!end) return [];
      const suffix = written.slice(name.end + 1, end);
      const www = wwwBefore(name, suffix, words);
      if (!www && (!UNMISTAKABLE.test(suffix) || name.text.length < 4)) return [];
      const site = written.slice(name.start, end);
      if (!endsAddress(last, suffix, www !== undefined, subject) || !isRegistrable(site)) return [];
      const form = www && isUsual(suffix) ? 'www' : 'unlisted';
      return fact(subject, www ? words.indexOf(www) : name.first, last, form, site);
    }),
  );
}

function isRegistrable(site: string): boolean {
  const hostKey = hostOf(site)?.hostKey;
  return Boolean(hostKey && registeredDomain(hostKey) === hostKey);
}

function fact(subject: NameSubject, first: number, last: number, form: EmbeddedSite['form'], reference: string) {
  const { words, written } = subject;
  const start = words[words[first - 1]?.text === 'www' ? first - 1 : first]?.start ?? 0;
  const end = words[last]?.end ?? 0;
  const marks = [{ part: 'host' as const, start, end }];
  return { id: 'embedded-site' as const, bait: written.slice(start, end), form, reference, marks };
}

/** `my-office.com.example.net` does not name office.com, and `web-de.example.net` may be a German web server. */
function standsOut({ reference, name, last, isDotted }: SpeltOut, { words, siteLabel, host }: NameSubject): boolean {
  if (reference.kind === 'distinctive') return true;
  const before = words[name.first - 1];
  const followsBait = before !== undefined && (strengthOf(before) ?? NONE) > NONE;
  const startsLabel = before?.label !== name.label || followsBait;
  const endsInSite = words[last]?.label === siteLabel && words[last + 1]?.label !== siteLabel;
  // A site names its own storage after itself: `kinzig-news.b-cdn.net` on kinzig.news.
  const isStorageName = !before && words[last + 1]?.label !== name.label && (!endsInSite || host.isTenant);
  if (reference.source === 'page' && !isDotted && isStorageName) return false;
  if (reference.source === 'business')
    return startsLabel && (isDotted || isWww(before)) && (!endsInSite || host.isTenant);
  if (reference.kind === 'word') return startsLabel || (isDotted && isClassic(reference.suffix));
  // `login.gov.taipei` is the sign-in host of gov.taipei.
  if (isDotted && endsInSite && !host.isTenant && !isWww(before)) return false;
  return startsLabel && (isDotted || !before || followsBait);
}

/** `http://www.spiegel.de.ein-server.de`: a host's owner is named at its end, not at its start. */
export function embeddedSite(subject: NameSubject): EmbeddedSite | null {
  const { host, words, compounds, siteLabel, references } = subject;
  if (words.length < 2 || (words.length === 2 && words[0]?.text === 'www') || isRestricted(host.suffix)) return null;
  // `login.gov.kr` is a host of gov.kr, whose own name is no part of a trick.
  const endsInRealName = ({ last }: SpeltOut) =>
    (words[last]?.label ?? 0) >= siteLabel && (references.entryFor(host) !== undefined || references.isRealName(host));
  const all = sitesSpeltOut(words, compounds, references).filter((one) => !endsInRealName(one));
  const hit = all.find((one) => !belongsTo(host, one.reference) && standsOut(one, subject));
  const known =
    hit && fact(subject, hit.name.first, hit.last, hit.isDotted ? 'dots' : 'hyphens', displayedDomain(hit.reference));
  if (known?.form === 'dots') return known;

  const isOwners = () => all.some((one) => belongsTo(host, one.reference)) || (listingOf(host) && !isOpenHost(host));
  const unlisted = words.length > 2 && !isOwners() ? unlistedSitesIn(subject) : [];
  return unlisted.find(({ form }) => form === 'www') ?? known ?? unlisted[0] ?? null;
}
