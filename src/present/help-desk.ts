// Reports for a help desk: plain text in which nothing can be clicked and nothing is secret.
import { anatomyOf, type HopAnatomy } from '../core/anatomy/index.ts';
import type { Context, Report } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { isSilenced } from '../core/trust.ts';
import { parseUrl } from '../core/url/parse.ts';
import { maskedHead, maskedLinkText, maskedTail, secretsAt } from './address.ts';
import { presentArrival } from './arrival.ts';
import { type Phrase, plainText, sayPlain, type Translate } from './phrase.ts';
import { maskPossibleTokens, maskSecrets } from './secrets.ts';
import { labelOf, presentSummary } from './summary.ts';
import { cutEnd, escaped } from './visible.ts';

/** A link with what is known of the place where it was found. */
type ReportedLink = Context & { href: string };

const LONGEST_LINE = 2000;
const MOST_LISTED = 500;
/** Windows hands a mail program no longer address. */
const LONGEST_MAILTO = 2000;
const LONGEST_MAILED_LINE = 400;

/** Spelled so that no mail or chat program makes a link of it. */
const defang = (text: string) =>
  text
    .replace(/\b(h)tt(ps?)(?=:|%3a)/gi, '$1xx$2')
    .replace(/(?<!hxxps?):\/\//gi, '[://]')
    .replace(/(?<=[\p{L}\p{M}\d])\.(?=[\p{L}\d])/gu, '[.]');

const harmless = (masked: string) => defang(plainText(escaped(cutEnd(masked, LONGEST_LINE))));

/** Any untrusted text, masked and defanged. */
export const reportText = (text: string) => harmless(maskPossibleTokens(maskSecrets(text)));

function hopAddress(report: Report, hop: HopAnatomy, hopIndex: number): string {
  const { path, query, fragment } = maskedTail(hop.address, secretsAt(report, hopIndex));
  // Where anyone can publish, the id in the path is what a help desk needs to have the page taken down.
  const shownPath = hop.address.isOpenHost ? path : maskPossibleTokens(path);
  return harmless(maskedHead(hop) + shownPath + maskPossibleTokens(query + fragment));
}

/** One hop's address, masked and defanged; empty if there is no such hop. */
export function reportAddress(report: Report, hopIndex: number): string {
  const hop = anatomyOf(report, {}, 0).hops[hopIndex];
  return hop ? hopAddress(report, hop, hopIndex) : '';
}

export const reportSentence = (phrase: Phrase) => defang(plainText(phrase));

/** The addresses come before the reasons, since a mail may have no room for both. */
function linkLines(t: Translate, report: Report, { href, text, page }: ReportedLink): string[] {
  const { wrappers, destination, forwards } = report;
  const { headline, sentences } = presentSummary(t, report);
  const lines = [
    reportSentence(headline),
    sayPlain(t, 'reportLink', { link: reportAddress(report, 0) || reportText(href) }),
  ];
  for (const { name, address } of wrappers) {
    lines.push(
      sayPlain(t, 'reportThrough', { wrapper: harmless(name), site: harmless(address.host ?? address.scheme) }),
    );
  }
  if (wrappers.length && destination) {
    lines.push(
      sayPlain(t, forwards ? 'reportForwarder' : 'reportDestination', { link: reportAddress(report, wrappers.length) }),
    );
  }
  if (text) lines.push(sayPlain(t, 'reportText', { text: reportText(maskedLinkText(report, text)) }));
  // A page's query and fragment can hold the reader's session.
  if (page) lines.push(sayPlain(t, 'reportPage', { link: reportText(maskSecrets(page).split(/[?#]/, 1)[0] ?? '') }));
  return [...lines, ...sentences.map((phrase) => `- ${reportSentence(phrase)}`)];
}

/** A link in full, as a paragraph of a longer report. */
export const warningLines = (t: Translate, report: Report, link: ReportedLink) => [
  '',
  labelOf(t, report),
  ...linkLines(t, report, link),
];

/** The lines of the first items, and how many more there are. */
export function listed<Item>(t: Translate, items: Item[], linesOf: (item: Item) => string[]): string[] {
  const more = items.length > MOST_LISTED ? [sayPlain(t, 'andMore', { count: items.length - MOST_LISTED })] : [];
  return [...items.slice(0, MOST_LISTED).flatMap(linesOf), ...more];
}

export const unreadLines = (t: Translate, unread: string[]) =>
  unread.length ? ['', t('unreadTitle'), ...listed(t, unread, (line) => [`- ${reportText(line)}`])] : [];

/** `unread` has a line for each part of the link's message that was not read. */
export function linkReport(t: Translate, report: Report, link: ReportedLink, unread: string[] = []): string {
  const isIncomplete = unread.length > 0 && !isWarning(report.verdict);
  return [
    sayPlain(t, 'reportTitle', { verdict: isIncomplete ? t('messageIncomplete') : labelOf(t, report) }),
    ...linkLines(t, report, link),
    ...unreadLines(t, unread),
    ...(report.verdict === 'clear' ? ['', t('reportNoClearance')] : []),
  ].join('\n');
}

/** The report on a page with a warning. Its query and fragment are left out whole, as they can hold a session or a name. */
export function pageReport(t: Translate, report: Report, linkedFrom: string | undefined): string {
  const { label, headline, sentences } = presentArrival(t, report);
  const source = linkedFrom && parseUrl(linkedFrom)?.host;
  return [
    sayPlain(t, 'reportTitle', { verdict: label }),
    reportSentence(headline),
    sayPlain(t, 'reportOpenPage', { link: reportAddress(report, 0).split(/[?#]/, 1)[0] ?? '' }),
    ...(source ? [sayPlain(t, 'reportLinkedFrom', { link: harmless(source) })] : []),
    ...sentences.map((phrase) => `- ${reportSentence(phrase)}`),
  ].join('\n');
}

/** One report on a whole message or scan: each link with a warning in full, then a line for each of the others. */
export function listReport(
  t: Translate,
  links: { report: Report; link: ReportedLink; count: number }[],
  unread: string[] = [],
): string {
  const total = (some: typeof links) => some.reduce((sum, { count }) => sum + count, 0);
  const hasFinding = ({ verdict, findings }: Report) => isWarning(verdict) || findings.some(isSilenced);
  const flagged = links.filter(({ report }) => hasFinding(report));
  const others = links.filter(({ report }) => !hasFinding(report));
  const warnings = total(links.filter(({ report }) => isWarning(report.verdict)));

  const title =
    unread.length && !warnings
      ? sayPlain(t, 'reportTitle', { verdict: t('messageIncomplete') })
      : sayPlain(t, 'reportListTitle', { links: total(links), warnings });
  return [
    title,
    ...unreadLines(t, unread),
    ...listed(t, flagged, ({ report, link }) => warningLines(t, report, link)),
    ...(others.length ? ['', t('reportOthers'), t('reportNoClearance')] : []),
    ...listed(t, others, ({ report, link }) => {
      const lastHop = report.wrappers.length - (report.destination ? 0 : 1);
      return [`- ${reportAddress(report, lastHop) || reportText(link.href)} (${labelOf(t, report)})`];
    }),
  ].join('\n');
}

/** The link that starts a mail with `report` in it. A report that does not fit is shortened, and says so. */
export function mailtoFor(t: Translate, helpDeskAddress: string, report: string): string {
  const [subject = '', ...lines] = report.split('\n');
  const start = `mailto:${encodeURIComponent(helpDeskAddress).replace('%40', '@')}?subject=${encodeURIComponent(subject)}&body=`;
  const withBody = (body: string[]) => start + encodeURIComponent(body.join('\r\n'));
  if (withBody(lines).length <= LONGEST_MAILTO) return withBody(lines);

  const kept: string[] = [];
  const ending = ['', t('reportShortened')];
  for (const line of lines.map((whole) => cutEnd(whole, LONGEST_MAILED_LINE))) {
    if (withBody([...kept, line, ...ending]).length > LONGEST_MAILTO) break;
    kept.push(line);
  }
  return withBody([...kept, ...ending]);
}
