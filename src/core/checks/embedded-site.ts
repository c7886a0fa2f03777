import type { EmbeddedSite } from '../finding.ts';
import { NONE, STRONG, strengthOf } from '../names/bait.ts';
import { isClassic, isFamiliar, isRestricted } from '../names/suffixes.ts';
import { type Compound, isWholeLabel } from '../names/words.ts';
import { hostNamed, listingOf } from '../sites/owner.ts';
import { belongsTo, displayedDomain } from '../sites/references.ts';
import { type SpeltOut, sitesSpeltOut } from '../sites/spelt-out.ts';
import { isOpenHost } from '../url/open-hosts.ts';
import type { NameSubject } from './subject.ts';

/** Without `www.` before the name, only these are not also labels for a region, a language or a department. */
const UNMISTAKABLE = /^(?:com|co\.uk|co\.jp|com\.[a-z]{2})$/;

function endsSite(name: Compound, last: number, suffix: string, { words, siteLabel, host }: NameSubject): boolean {
  const isWww = words[name.first - 1]?.text === 'www';
  if (!(isWww ? isFamiliar(suffix) : UNMISTAKABLE.test(suffix))) return false;
  if (name.text.length < (isClassic(suffix) && isWww ? 3 : 4)) return false;
  const label = words[last]?.label ?? 0;
  const next = words[last + 1];
  // `www.crimea.kp.ru` is a region of kp.ru, and `www.hr-text.hr-fernsehen.de` holds no Croatian site.
  if (next?.label !== label) return label < siteLabel || host.isTenant;
  return (isWww && UNMISTAKABLE.test(suffix)) || (strengthOf(next) ?? 0) >= STRONG;
}

/** A site that is on no list, spelt out inside a host: `www.name.de.example.net`. Gives the range of its words. */
function unlistedSiteIn(subject: NameSubject): { site: string; first: number; last: number } | null {
  const { words, compounds, siteLabel, written, host } = subject;
  for (const name of compounds) {
    if (name.label >= siteLabel || !isWholeLabel(name, words)) continue;
    for (const last of [name.last + 2, name.last + 1]) {
      const end = words[last]?.end;
      if (!end || !endsSite(name, last, written.slice(name.end + 1, end), subject)) continue;
      const site = written.slice(name.start, end);
      const isOwnName = words.some(({ label, text }) => label === siteLabel && text === name.text);
      if (hostNamed(site)?.siteUnicode !== site || isOwnName || (listingOf(host) && !isOpenHost(host))) continue;
      return { site, first: name.first, last };
    }
  }
  return null;
}

function fact(subject: NameSubject, first: number, last: number, form: EmbeddedSite['form'], reference: string) {
  const { words, written } = subject;
  const start = words[words[first - 1]?.text === 'www' ? first - 1 : first]?.start ?? 0;
  const end = words[last]?.end ?? 0;
  const marks = [{ part: 'host' as const, start, end }];
  return { id: 'embedded-site' as const, bait: written.slice(start, end), form, reference, marks };
}

/** `my-office.com.example.net` does not name office.com, and `web-de.example.net` may be a German web server. */
function standsOut({ reference, name, isDotted }: SpeltOut, { words }: NameSubject): boolean {
  if (reference.kind === 'distinctive') return true;
  const before = words[name.first - 1];
  const followsBait = before !== undefined && (strengthOf(before) ?? NONE) > NONE;
  const startsLabel = before?.label !== name.label || followsBait;
  if (reference.kind === 'word') return startsLabel || (isDotted && isClassic(reference.suffix));
  return startsLabel && (isDotted || !before || followsBait);
}

/** `http://www.spiegel.de.ein-server.de`: a host's owner is named at its end, not at its start. */
export function embeddedSite(subject: NameSubject): EmbeddedSite | null {
  const { host, words, compounds, siteLabel, references } = subject;
  if (words.length < 2 || (words.length === 2 && words[0]?.text === 'www') || isRestricted(host.suffix)) return null;
  // `login.gov.kr` is a host of gov.kr, whose own name is no part of a trick.
  const end = references.entryFor(host) ? siteLabel : Number.POSITIVE_INFINITY;
  const all = sitesSpeltOut(words, compounds, references).filter(({ last }) => (words[last]?.label ?? 0) < end);
  const hit = all.find((one) => !belongsTo(host, one.reference) && standsOut(one, subject));
  if (hit)
    return fact(subject, hit.name.first, hit.last, hit.isDotted ? 'dots' : 'hyphens', displayedDomain(hit.reference));
  const unlisted = words.length > 2 && !all.some((one) => belongsTo(host, one.reference)) && unlistedSiteIn(subject);
  return unlisted ? fact(subject, unlisted.first, unlisted.last, 'unlisted', unlisted.site) : null;
}
