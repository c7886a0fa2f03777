import type { EmbeddedSite } from '../finding.ts';
import { NONE, strengthOf } from '../reading/bait.ts';
import type { NameSubject } from '../reading/subject.ts';
import { isClassic, isRestricted } from '../reading/suffixes.ts';
import { unlistedSiteIn } from '../reading/unlisted-site.ts';
import { belongsTo, displayed } from '../references/references.ts';
import { type SpeltOut, sitesSpeltOut } from '../references/spelt-out.ts';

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
  const { host, words, spans, siteLabel, references } = subject;
  if (words.length < 2 || (words.length === 2 && words[0]?.text === 'www') || isRestricted(host.suffix)) return null;
  // `login.gov.kr` is a host of gov.kr, whose own name is no part of a trick.
  const end = references.guarding(host) ? siteLabel : Number.POSITIVE_INFINITY;
  const all = sitesSpeltOut(words, spans, references).filter(({ last }) => (words[last]?.label ?? 0) < end);
  const hit = all.find((one) => !belongsTo(host, one.reference) && standsOut(one, subject));
  if (hit) return fact(subject, hit.name.first, hit.last, hit.isDotted ? 'dots' : 'hyphens', displayed(hit.reference));
  const unlisted = words.length > 2 && !all.some((one) => belongsTo(host, one.reference)) && unlistedSiteIn(subject);
  return unlisted ? fact(subject, unlisted.first, unlisted.last, 'unlisted', unlisted.site) : null;
}
