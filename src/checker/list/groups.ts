import type { Address, Report, Verdict } from '../../core/report.ts';
import { isSilenced } from '../../core/trust.ts';
import { decodeUtf8 } from '../../core/url/percent.ts';
import { refang } from '../../core/url/refang.ts';
import { ownerName } from '../../present/host.ts';
import type { Translate } from '../../present/phrase.ts';
import { labelOf } from '../../present/summary.ts';
import { judge } from '../../rules/judge.ts';
import { isOnSite, lastSeen } from '../../rules/swap.ts';
import type { Settings } from '../../settings/model.ts';
import type { Subject } from '../context.ts';

/** A link of a list, with all its repeats. */
export interface ListedLink extends Subject {
  report: Report;
  /** The verdict in words. */
  label: string;
  /** The link itself and each repeat of it, in the order of the page. */
  copies: Subject[];
  count: number;
  /** What the filter looks through. */
  haystack: string;
}

/** The links to one site that have one verdict, so that a bad link does not label its site's honest ones. */
export interface Group {
  key: string;
  /** Where they end: a site, or a scheme such as `mailto:`. Empty for broken links. */
  place: string;
  entries: [ListedLink, ...ListedLink[]];
  count: number;
  /** Nothing was found in them, and they stay on the site of the page that was checked. */
  staysOnPage: boolean;
}

/** The filter runs at every key, so it looks only at the start of a huge link. */
const LONGEST_SEARCHED = 2000;
const MOST_PARAMETERS_SEARCHED = 100;

const searchable = (text: string) => text.normalize('NFKC').toLowerCase();

function haystackOf({ href, text }: Subject['link'], report: Report, label: string): string {
  const { hostUnicode, path = '', query = [], fragment, href: lastHref } = lastSeen(report) ?? {};
  const parameters = query.slice(0, MOST_PARAMETERS_SEARCHED).map(({ name, value }) => `${name}=${value}`);
  const parts = [text, label, href, lastHref, hostUnicode, decodeUtf8(path), parameters.join('&'), fragment];
  return searchable(parts.map((part) => part?.slice(0, LONGEST_SEARCHED)).join('\n'));
}

/**
 * Returns a function that turns the links found so far into entries. It remembers the links that it has seen, so each
 * is judged only once while a scan adds more.
 */
export function entryReader(t: Translate, settings: Settings): (subjects: Subject[]) => ListedLink[] {
  const entries = new Map<string, ListedLink>();
  let read = 0;
  return (subjects) => {
    for (const subject of subjects.slice(read)) {
      const { link } = subject;
      const key = [link.href, link.text, link.download, link.page].join('\n');
      let entry = entries.get(key);
      if (!entry) {
        const report = judge(link, settings);
        const label = labelOf(t, report);
        entry = { link, report, label, copies: [], count: 0, haystack: haystackOf(link, report, label) };
        entries.set(key, entry);
      }
      entry.count = entry.copies.push(subject);
    }
    read = subjects.length;
    return [...entries.values()];
  };
}

/** Whether there is nothing to say beyond "No tricks found". */
export const isPlain = ({ verdict, hidden, forwards, findings }: Report) =>
  verdict === 'clear' && !hidden && !forwards && !findings.some(isSilenced);

function placeOf(report: Report): string {
  const end = lastSeen(report);
  return end ? ownerName(end) || `${end.scheme}:` : '';
}

const RANK: Record<Verdict, number> = { danger: 0, caution: 1, invalid: 2, clear: 3 };
const rankOf = ({ entries, staysOnPage }: Group) => RANK[entries[0].report.verdict] + Number(staysOnPage);

/**
 * Groups with the worst verdict come first, then the largest, and those on the site of `page` last. The filter may be a
 * defanged address from a report, such as `example[.]com`.
 */
export function groupEntries(entries: ListedLink[], filter: string, page: Address | null): Group[] {
  const words = searchable(refang(filter)).split(/\s+/).filter(Boolean);
  const groups = new Map<string, Group>();
  for (const entry of entries) {
    if (!words.every((word) => entry.haystack.includes(word))) continue;
    const { report, label, count } = entry;
    const place = placeOf(report);
    const key = `${label} ${place}`;
    const group = groups.get(key);
    if (group) {
      group.entries.push(entry);
      group.count += count;
    } else {
      const staysOnPage = isPlain(report) && isOnSite(report.destination, page);
      groups.set(key, { key, place, entries: [entry], count, staysOnPage });
    }
  }
  return [...groups.values()].sort((a, b) => rankOf(a) - rankOf(b) || b.count - a.count);
}
