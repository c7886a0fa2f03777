import type { Report, Verdict } from '../../core/report.ts';
import { judge } from '../../rules/judge.ts';
import { lastSeen } from '../../rules/swap.ts';
import type { Settings } from '../../settings/model.ts';
import type { Subject } from '../context.ts';

/** A link of a list, with all its repeats. */
export interface ListedLink extends Subject {
  report: Report;
  count: number;
  /** What the filter looks through. */
  haystack: string;
}

export interface Group {
  key: string;
  /** Worst first. */
  entries: [ListedLink, ...ListedLink[]];
  count: number;
}

const LONGEST_SEARCHED = 2000;

/** Returns a function from a list that only grows to its entries. Each link is judged once, as it arrives. */
export function entryReader(settings: Settings): (subjects: Subject[]) => ListedLink[] {
  const entries = new Map<string, ListedLink>();
  let read = 0;
  return (subjects) => {
    for (const subject of subjects.slice(read)) {
      const { href, text = '', download = '', page = '' } = subject.link;
      const key = [href, text, download, page].join('\n');
      const known = entries.get(key);
      if (known) known.count++;
      else {
        const report = judge(subject.link, settings);
        const end = lastSeen(report);
        const words = [text, href, end?.href, end?.hostUnicode].map((each) => each?.slice(0, LONGEST_SEARCHED));
        entries.set(key, { ...subject, report, count: 1, haystack: words.join('\n').toLowerCase() });
      }
    }
    read = subjects.length;
    return [...entries.values()];
  };
}

const RANK: Record<Verdict, number> = { danger: 0, caution: 1, invalid: 2, clear: 3 };
const worstFirst = (a: ListedLink, b: ListedLink) => RANK[a.report.verdict] - RANK[b.report.verdict];

/** By the site where the links end: the worst first, then the largest. */
export function groupEntries(entries: ListedLink[], filter: string): Group[] {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  const groups = new Map<string, Group>();
  for (const entry of entries
    .filter(({ haystack }) => words.every((word) => haystack.includes(word)))
    .sort(worstFirst)) {
    const end = lastSeen(entry.report);
    const key = end ? (end.site ?? `${end.scheme}:`) : '';
    const group = groups.get(key);
    if (group) {
      group.entries.push(entry);
      group.count += entry.count;
    } else groups.set(key, { key, entries: [entry], count: entry.count });
  }
  return [...groups.values()].sort((a, b) => worstFirst(a.entries[0], b.entries[0]) || b.count - a.count);
}
