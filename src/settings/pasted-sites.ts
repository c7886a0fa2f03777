// Reads what someone pastes into a list of sites: links from a mail, a signature, a column from a spreadsheet.
import { analyze } from '../core/analyze.ts';
import { type FoundLink, findLinks } from '../core/find/index.ts';
import type { Report } from '../core/report.ts';
import { registeredDomain, splitHost } from '../core/url/host.ts';
import { refang } from '../core/url/refang.ts';
import { readSite, splitEntries } from '../core/url/site-list.ts';
import { LIST_SCOPES, type ListKey } from './model.ts';

/** `typed` is the entry as it stood in the text. The user is asked about a site with a doubt, and may still add it. */
export type Entry =
  | { kind: 'site' | 'unknown-ending' | 'deceptive'; typed: string; site: string }
  | { kind: 'unreadable' | 'hidden'; typed: string };

/** Without a path or a query, `bit.ly` is meant as a site, and leads nowhere else. */
const isBareSite = ({ link }: Report) => link !== null && link.path.length <= 1 && link.query.length === 0;

/** IP addresses and one-word intranet hosts have no ending to get wrong. */
const hasUnknownEnding = (site: string) => splitHost(site).suffix !== null && registeredDomain(site) === null;

function readLink(typed: string, { href, text }: FoundLink, key: ListKey): Entry {
  const report = analyze(href, { text });
  const isWrapped = !isBareSite(report) && (report.wrappers.length > 0 || report.forwards !== null);
  if (isWrapped && (!report.destination || report.forwards)) return { kind: 'hidden', typed };
  const target = (isWrapped && report.destination?.href) || href;
  // The finder puts a scheme before every name, which would make `co.uk` or a lone word pass as an intranet host.
  const site = readSite(typed.includes('://') ? target : target.replace('https://', ''), LIST_SCOPES[key]);
  if (!site) return { kind: 'unreadable', typed };
  // One of "My sites" counts as genuine, so adding an imitation would silence the warnings about it.
  if (key === 'protectedSites' && report.verdict === 'danger') return { kind: 'deceptive', typed, site };
  return { kind: hasUnknownEnding(site) ? 'unknown-ending' : 'site', typed, site };
}

function readWord(typed: string, key: ListKey): Entry[] {
  // In a list of sites, `paul.net@bank.example` is a mail address and not a link with a misleading user name.
  const isMailAddress = /^[\w.+-]+@[^/]+$/.test(typed);
  const found = findLinks(isMailAddress ? `mailto:${typed}` : typed).map((link) => readLink(typed, link, key));
  if (found.some(({ kind }) => kind !== 'unreadable')) return found;
  // The finder passes over names that could be something else in a sentence, such as `bank.zip` or `bank.con`.
  const host = readSite(typed, 'host');
  return [host ? readLink(typed, { href: `https://${host}/` }, key) : { kind: 'unreadable', typed }];
}

function readLine(line: string, key: ListKey): Entry[] {
  const entries: Entry[] = [];
  for (const entry of splitEntries(refang(line)).flatMap((word) => readWord(word, key))) {
    const last = entries.at(-1);
    // "Maple Bank" is one thing that cannot be read, not two.
    if (entry.kind === 'unreadable' && last?.kind === 'unreadable') last.typed += ` ${entry.typed}`;
    else entries.push(entry);
  }
  return entries;
}

/** Every entry of the text, in order. A wrapped link stands for its destination. */
export const readPastedSites = (text: string, key: ListKey): Entry[] =>
  text.split(/[\r\n]+/).flatMap((line) => readLine(line, key));
