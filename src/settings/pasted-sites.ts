// Reads what someone pastes into a list of sites: links from a mail, a signature, a column from a spreadsheet.
import { analyze } from '../core/analyze.ts';
import { type FoundLink, findLinks } from '../core/find/index.ts';
import { keyOf } from '../core/names/tokens.ts';
import { organisationsIn } from '../core/organisation.ts';
import type { Report } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { registeredDomain, splitHost } from '../core/url/host.ts';
import { refang } from '../core/url/refang.ts';
import { readSite, splitEntries } from '../core/url/site-list.ts';
import { LIST_SCOPES, type ListKey } from './model.ts';

/**
 * Why the user is asked before a site is added: its ending does not exist, its link may be cut off, it has a warning,
 * or it is only a guess at the organisation that was named.
 */
export type Doubt = 'unknown-ending' | 'cut' | 'warned' | 'guessed';

/** `typed` is the entry as it stood in the text. */
export type Entry =
  { kind: 'site' | Doubt; typed: string; site: string } | { kind: 'unreadable' | 'hidden'; typed: string };

/** The list that is added to, and "My sites" as they are. */
interface Target {
  key: ListKey;
  protect: string[];
}

/** So many entries of one paste are checked for imitating each other. That takes quadratic time. */
const MOST_COMPARED = 100;
/** A link, and the lines after it that may be its rest. In a quoted reply they start with `>`. */
const LINK_OVER_LINES = /https?:\/\/\S+(?:[ \t]*\r?\n[ \t>]*(?![<"(]?https?:\/\/)[^\s>]\S*){0,100}/gi;
/** A line that starts with a host name, and so may be the next entry of a list. */
const NAME_OF_ITS_OWN = /^[^/=]+\.[^\s/=]{2,}(?:\/.*)?$/;

/** Without a path or a query, `bit.ly` is meant as a site, and leads nowhere else. */
const isBareSite = ({ link }: Report) => link !== null && link.path.length <= 1 && link.query.length === 0;

/** IP addresses and one-word intranet hosts have no ending to get wrong. */
const hasUnknownEnding = (site: string) => splitHost(site).suffix !== null && registeredDomain(site) === null;

export const hasWarning = (site: string, protect: string[]) =>
  isWarning(analyze(`https://${site}/`, { protect }).verdict);

function readLink(typed: string, { href, text }: FoundLink, { key, protect }: Target): Entry {
  const report = analyze(href, { text, protect });
  const isWrapped = !isBareSite(report) && (report.wrappers.length > 0 || report.forwards !== null);
  if (isWrapped && (!report.destination || report.forwards)) return { kind: 'hidden', typed };
  const end = (isWrapped && report.destination?.href) || href;
  // `findLinks` puts https:// before every name. It is taken off again, or `co.uk` and any lone word would pass for an
  // intranet host.
  const site = readSite(typed.includes('://') ? end : end.replace('https://', ''), LIST_SCOPES[key]);
  if (!site) return { kind: 'unreadable', typed };
  // One of "My sites" counts as genuine, so adding an imitation would silence the warnings about it.
  if (key === 'protectedSites' && (isWarning(report.verdict) || hasWarning(site, protect))) {
    return { kind: 'warned', typed, site };
  }
  // Wrappers add parameters after the destination. If the link ends in the site's name instead, it may have been cut
  // off in the middle of that name.
  if (isWrapped && href.toLowerCase().replace(/\.$/, '').endsWith(site)) return { kind: 'cut', typed, site };
  return { kind: hasUnknownEnding(site) ? 'unknown-ending' : 'site', typed, site };
}

function readWord(typed: string, target: Target): Entry[] {
  // In a list of sites, `paul.net@bank.example` is a mail address and not a link with a misleading user name.
  const isMailAddress = /^[\w.+-]+@[^/]+$/.test(typed);
  const found = findLinks(isMailAddress ? `mailto:${typed}` : typed).map((link) => readLink(typed, link, target));
  if (found.some(({ kind }) => kind !== 'unreadable')) return found;
  // `findLinks` skips names that could be something else in a sentence, such as `bank.zip` or `bank.con`.
  const host = readSite(typed, 'host');
  return [host ? readLink(typed, { href: `https://${host}/` }, target) : { kind: 'unreadable', typed }];
}

/** Turns "Lloyds Bank" into lloydsbank.com. Null unless the text is the name of one organisation that Whereto knows. */
function readOrganisation(typed: string): Entry | null {
  // Some names count only with a capital, which people leave out in a form.
  const { organisations, otherWords } = organisationsIn(typed.replace(/^./, (first) => first.toUpperCase()));
  const [named] = organisations;
  const site = named && readSite(named.site);
  if (!site || organisations.length > 1 || otherWords > 0) return null;
  // "Orange Bank" is not Orange, and a small bank can bear the name of one in another country.
  const isCertain = keyOf(named.written) === keyOf(typed) && named.isWellKnown && named.isUnmistakable;
  return { kind: isCertain ? 'site' : 'guessed', typed, site };
}

/** A comma with no space after it may be part of a link. */
const splitAtCommas = (line: string) => line.split(line.includes('/') ? /[,;]\s|[，、；]/ : /[,;，、；]/);

/** Reads what stands between two commas or line breaks. */
function readItem(item: string, target: Target): Entry[] {
  const entries: Entry[] = [];
  for (const entry of splitEntries(refang(item)).flatMap((word) => readWord(word, target))) {
    const last = entries.at(-1);
    // Words that are no addresses belong together, as "Lloyds Bank" does.
    if (entry.kind === 'unreadable' && last?.kind === 'unreadable') last.typed += ` ${entry.typed}`;
    else entries.push(entry);
  }
  // A name tells an organisation's site, but not which of its hosts is meant. "U.S." passes for an unknown ending.
  const mayBeName =
    LIST_SCOPES[target.key] === 'site' &&
    entries.some(({ kind }) => kind === 'unreadable') &&
    entries.every(({ kind }) => kind === 'unreadable' || kind === 'unknown-ending') &&
    !/[/@]/.test(item);
  const organisation = mayBeName && readOrganisation(item.trim());
  return organisation ? [organisation] : entries;
}

/**
 * Mail programs break long links over lines. The lines are joined only if that gives a wrapped link, since other lines
 * are more likely to be a list.
 */
function mendLink(overLines: string): string {
  const [first = '', ...rest] = overLines.split(/\s+(?:>\s*)*/);
  let link = first;
  const isWrapped = () => analyze(link).wrappers.length > 0;
  const isOwnEntry = (line: string) => NAME_OF_ITS_OWN.test(line) && !/[%&]/.test(line);
  while (rest[0] && !(isOwnEntry(rest[0]) && isWrapped())) link += rest.shift();
  return link !== first && isWrapped() ? [link, ...rest].join('\n') : overLines;
}

/** Every entry of the text, in order. A wrapped link stands for its destination. `protect` is "My sites". */
export function readPastedSites(text: string, key: ListKey, protect: string[]): Entry[] {
  const lines = text.replace(LINK_OVER_LINES, mendLink).split(/[\r\n]+/);
  const entries = lines.flatMap(splitAtCommas).flatMap((item) => readItem(item, { key, protect }));
  const accepted: string[] = [];
  return entries.map((entry, index) => {
    if (entry.kind !== 'site') return entry;
    // After a link that was cut off, this may be the second half of its site's name.
    if (entries[index - 1]?.kind === 'cut') return { ...entry, kind: 'cut' };
    if (key !== 'protectedSites' || index >= MOST_COMPARED || protect.includes(entry.site)) return entry;
    if (hasWarning(entry.site, accepted)) return { ...entry, kind: 'warned' };
    accepted.push(entry.site);
    return entry;
  });
}
