// A message's answer for a help desk: the command's --by-message and the popup's "Copy report".
import type { MessageKey } from '../_locales/keys.ts';
import { isWarning } from '../core/severity.ts';
import { findingSentence } from '../present/findings.ts';
import { listed, reportSentence, reportText, unreadLines, warningLines } from '../present/help-desk.ts';
import { plainText, sayPlain, type Translate } from '../present/phrase.ts';
import { redactLink, redactReport } from '../present/redact.ts';
import { MASK, maskSecrets } from '../present/secrets.ts';
import { visible } from '../present/visible.ts';
import type { Envelope, Place, Skipped } from '../reader/contents.ts';
import { describeSkipped } from './places.ts';
import type { MessageReport, Sender } from './report.ts';
import { presentAnswer } from './wording.ts';

/** A subject is the sender's prose like the body, and often holds a one-time code. */
export const maskedSubject = (subject: string | null) => subject && MASK;

/** A file's name is kept so that it can be found, but it can be a link. */
const withMaskedName = <Part extends Place>(part: Part): Part =>
  part.attachment ? { ...part, attachment: maskSecrets(part.attachment) } : part;

/** The report with only the facts that may leave the computer. */
export function redactMessage(message: MessageReport): MessageReport {
  const { original, warnings, senders, unread } = message;
  return {
    ...message,
    original: original && { ...original, subject: maskedSubject(original.subject) },
    warnings: warnings.map(({ link, report }) => redactLink(withMaskedName(link), report)),
    unread: unread.map(withMaskedName),
    senders: senders.map((sender) => ({ ...sender, report: redactReport(sender.report) })),
  };
}

export function senderText({ name, from }: Envelope): string {
  const addresses = from.join(', ');
  return reportText(name && name !== addresses ? `${name} <${addresses}>` : addresses);
}

/** A Message-ID is searched for in a server's log, so it stays whole unless it could be taken for a link. */
export const idText = (id: string | null | undefined) =>
  /[/\\]|www\./i.test(id ?? '') ? reportText(id ?? '') : plainText(visible(id ?? '', 1000));

export const dateText = (date: string | null | undefined) => reportText(date?.replace('.000Z', 'Z') ?? '');

/** The original's headers, a line for each that it has. */
function headerLines(t: Translate, { original, forwarder }: MessageReport): string[] {
  if (!original) return [];
  const values: [MessageKey, string | null][] = [
    ['messageFrom', senderText(original)],
    ['messageReplyTo', reportText(original.replyTo.join(', '))],
    ['messageSubject', reportText(original.subject ?? '')],
    ['messageDate', dateText(original.date)],
    ['messageId', idText(original.id)],
    ['messageForwarder', forwarder && senderText(forwarder)],
  ];
  return values.flatMap(([key, value]) => (value ? sayPlain(t, key, { value }) : []));
}

/** The headers' own names are kept in every language, since a help desk searches for them. */
function unverifiedLines(t: Translate, { original }: MessageReport): string[] {
  const headers = { 'Return-Path': original?.returnPath, 'Authentication-Results': original?.authenticationResults };
  const lines = Object.entries(headers).flatMap(([name, value]) => (value ? `- ${name}: ${reportText(value)}` : []));
  return lines.length ? ['', t('messageUnverified'), ...lines] : [];
}

function senderLines(t: Translate, { header, address, report }: Sender): string[] {
  const sentences = report.findings
    .filter(({ severity }) => isWarning(severity))
    .map((finding) => findingSentence(t, finding, report));
  const title = sayPlain(t, header === 'from' ? 'messageBadFrom' : 'messageBadReplyTo', { value: reportText(address) });
  return ['', title, ...sentences.map((phrase) => `- ${reportSentence(phrase)}`)];
}

/** Without the message's number, which a ticket has in its head. */
export const unreadText = (t: Translate, { message, ...part }: Skipped) => plainText(describeSkipped(t, part));

/** Prints all that `message` holds, so redact that first. `source` says where the message was found. */
export function ticketLines(t: Translate, message: MessageReport, source?: string): string[] {
  const { senders, warnings, destinations, unread, linkCount, pictureCount } = message;
  const { label, headline, sentences, advice } = presentAnswer(t, message);
  const sites = destinations.map(
    ({ site, kind }) => `- ${reportText(site)}${kind === 'hidden' ? ` (${t('verdictHidden')})` : ''}`,
  );
  return [
    sayPlain(t, 'reportTitle', { verdict: label }),
    ...[headline, ...sentences, advice].map(reportSentence),
    '',
    ...(source ? [source] : []),
    ...headerLines(t, message),
    sayPlain(t, 'messageLinks', { count: linkCount }),
    ...unverifiedLines(t, message),
    ...listed(t, senders, (sender) => senderLines(t, sender)),
    ...listed(t, warnings, ({ report, link }) => [
      ...warningLines(t, report, link),
      ...(link.attachment ? [sayPlain(t, 'messageAttachment', { value: reportText(link.attachment) })] : []),
    ]),
    ...(sites.length ? ['', t('messageOtherSites'), ...listed(t, sites, (line) => [line])] : []),
    ...unreadLines(
      t,
      unread.map((part) => unreadText(t, part)),
    ),
    '',
    ...(pictureCount ? [sayPlain(t, 'messagePictures', { count: pictureCount })] : []),
    t('reportNoClearance'),
  ];
}
