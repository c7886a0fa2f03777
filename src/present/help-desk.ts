// Reports for a help desk: plain text in which nothing can be clicked, built from the facts that redact.ts leaves.
import { analyze } from '../core/analyze.ts';
import type { Report } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { isSilenced } from '../core/trust.ts';
import { parseUrl } from '../core/url/parse.ts';
import { presentArrival } from './arrival.ts';
import { type Phrase, plainText, sayPlain, type Translate } from './phrase.ts';
import { redactLink, redactReport, type WrittenLink } from './redact.ts';
import { labelOf, presentSummary } from './summary.ts';
import { cutEnd, escaped } from './visible.ts';

/** A link, and the page where it was found. */
type ReportedLink = WrittenLink & { page?: string | undefined };

const LONGEST_LINE = 2000;
const MOST_LISTED = 500;
/** Windows does not pass a longer `mailto:` link on to the mail program. */
const LONGEST_MAILTO = 2000;
const LONGEST_MAILED_LINE = 400;

/** Spelled so that no mail or chat program makes a link of it. */
const defang = (text: string) =>
  text
    .replace(/\b(h)tt(ps?)(?=:|%3a)/gi, '$1xx$2')
    .replace(/(?<!hxxps?):\/\//gi, '[://]')
    .replace(/(?<=[\p{L}\p{M}\d])\.(?=[\p{L}\d])/gu, '[.]');

/** Untrusted text, defanged and with its invisible characters escaped. Nothing is masked, so this is not for prose. */
export const reportText = (text: string) => defang(plainText(escaped(cutEnd(text, LONGEST_LINE))));

/** A page's address without its query and fragment. */
const pageText = (report: Report) => reportText(redactReport(report).link?.href.split(/[?#]/, 1)[0] ?? '');

export const reportSentence = (phrase: Phrase) => defang(plainText(phrase));

/** The addresses come before the reasons, since a mail may have no room for both. */
function linkLines(t: Translate, report: Report, { href, text, page }: ReportedLink): string[] {
  const { wrappers, destination, forwards } = report;
  const { headline, sentences } = presentSummary(t, report);
  const lines = [reportSentence(headline), sayPlain(t, 'reportLink', { link: reportText(report.link?.href ?? href) })];
  for (const { name, address } of wrappers) {
    lines.push(
      sayPlain(t, 'reportThrough', { wrapper: reportText(name), site: reportText(address.host ?? address.scheme) }),
    );
  }
  if (wrappers.length && destination) {
    lines.push(sayPlain(t, forwards ? 'reportForwarder' : 'reportDestination', { link: reportText(destination.href) }));
  }
  if (text) lines.push(sayPlain(t, 'reportText', { text: reportText(text) }));
  if (page) lines.push(sayPlain(t, 'reportPage', { link: pageText(analyze(page)) }));
  return [...lines, ...sentences.map((phrase) => `- ${reportSentence(phrase)}`)];
}

/** A link as a paragraph of a longer report. It prints all that it is given, so redact that first. */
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
export function linkReport(t: Translate, whole: Report, written: ReportedLink, unread: string[] = []): string {
  const { link, report } = redactLink(written, whole);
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
    sayPlain(t, 'reportOpenPage', { link: pageText(report) }),
    ...(source ? [sayPlain(t, 'reportLinkedFrom', { link: reportText(source) })] : []),
    ...sentences.map((phrase) => `- ${reportSentence(phrase)}`),
  ].join('\n');
}

/** One report on a page's links: each link with a warning in full, then a line for each of the others. */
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
    ...listed(t, flagged, (whole) => {
      const { link, report } = redactLink(whole.link, whole.report);
      return warningLines(t, report, link);
    }),
    ...(others.length ? ['', t('reportOthers'), t('reportNoClearance')] : []),
    ...listed(t, others, (whole) => {
      const { link, report } = redactLink(whole.link, whole.report);
      const { href } = report.destination ?? report.wrappers.at(-1)?.address ?? link;
      return [`- ${reportText(href)} (${labelOf(t, report)})`];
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
