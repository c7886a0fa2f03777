import type { Anatomy } from '../core/anatomy/index.ts';
import type { Context, Report } from '../core/report.ts';
import { maskedHref } from './address.ts';
import { type Phrase, plainText, sayPlain, type Translate } from './phrase.ts';
import { maskUserInfo, secretsAt } from './secrets.ts';
import type { Summary } from './summary.ts';
import { cutEnd, visible } from './visible.ts';

const LONGEST_LINE = 2000;

/** Spelled so that no mail or chat program makes a link of it. */
const defang = (text: string) =>
  text
    .replace(/\b(h)tt(ps?)(?=:|%3a)/gi, '$1xx$2')
    .replace(/(?<!hxxps?):\/\//gi, '[://]')
    .replace(/(?<=[\p{L}\p{M}\d])\.(?=[\p{L}\d])/gu, '[.]');

const untrusted = (text: string) =>
  defang(plainText(visible(cutEnd(maskUserInfo(text.slice(0, 2 * LONGEST_LINE)), LONGEST_LINE))));

/** Only the parts of URLs in a sentence are defanged, so that its own full hops stay. */
const sentence = (phrase: Phrase) =>
  phrase.map((piece) => (typeof piece === 'string' ? piece : defang(plainText([piece])))).join('');

/** Plain text to paste into a ticket: nothing in it can be clicked, and no password is in it. */
export function helpDeskReport(
  t: Translate,
  report: Report,
  { hops }: Anatomy,
  summary: Summary,
  { text, page, written }: Context,
): string {
  const hrefs = hops.map((hop, hopIndex) => untrusted(maskedHref(hop, secretsAt(report, hopIndex))));
  const wrapperLines = report.wrappers.map(({ name }, hopIndex) =>
    sayPlain(t, 'reportThrough', { wrapper: name, site: untrusted(hops[hopIndex]?.address.host ?? '') }),
  );
  const lines = [
    sayPlain(t, 'reportTitle', { verdict: summary.label }),
    sentence(summary.headline),
    ...summary.sentences.map((phrase) => `- ${sentence(phrase)}`),
    '',
    sayPlain(t, 'reportLink', { link: hrefs[0] ?? untrusted(written ?? '') }),
    ...wrapperLines,
    ...(wrapperLines.length && report.destination
      ? [sayPlain(t, 'reportDestination', { link: hrefs.at(-1) ?? '' })]
      : []),
    ...(text ? [sayPlain(t, 'reportText', { text: untrusted(text) })] : []),
    // A page's query and fragment can hold the reader's session.
    ...(page ? [sayPlain(t, 'reportPage', { link: untrusted(page.split(/[?#]/, 1)[0] ?? '') })] : []),
  ];
  return lines.join('\n');
}
