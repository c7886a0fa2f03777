import { isOpenHost, listingOf } from '../references/owner.ts';
import { STRONG, strengthOf } from './bait.ts';
import { hostNamed } from './link-text.ts';
import type { NameSubject } from './subject.ts';
import { isClassic, isFamiliar } from './suffixes.ts';
import { isWholeLabel, type Span } from './words.ts';

/** Without `www.` before the name, only these are not also labels for a region, a language or a department. */
const UNMISTAKABLE = /^(?:com|co\.uk|co\.jp|com\.[a-z]{2})$/;

function endsSite(name: Span, last: number, suffix: string, { words, siteLabel, host }: NameSubject): boolean {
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
export function unlistedSiteIn(subject: NameSubject): { site: string; first: number; last: number } | null {
  const { words, spans, siteLabel, written, host } = subject;
  for (const name of spans) {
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
