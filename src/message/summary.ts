// A message's answer in words, for a ticket: the command's --by-message and the popup's "Copy report".
import type { MessageKey } from '../_locales/keys.ts';
import { isWarning } from '../core/severity.ts';
import { findingSentence } from '../present/findings.ts';
import { listed, reportSentence, reportText, unreadLines, warningLines } from '../present/help-desk.ts';
import { plainText, sayPlain, type Translate } from '../present/phrase.ts';
import { visible } from '../present/visible.ts';
import type { Envelope, Skipped } from '../reader/contents.ts';
import type { MessageAnswer, MessageVerdict, Sender } from './answer.ts';
import { describeSkipped } from './places.ts';

const VERDICTS: Record<MessageVerdict, MessageKey> = {
  danger: 'messageDanger',
  caution: 'verdictCaution',
  incomplete: 'messageIncomplete',
  clear: 'verdictClear',
};

export const verdictLabel = (t: Translate, verdict: MessageVerdict) => t(VERDICTS[verdict]);

export function senderText({ name, from }: Envelope): string {
  const addresses = from.join(', ');
  return reportText(name && name !== addresses ? `${name} <${addresses}>` : addresses);
}

/** A Message-ID is searched for in a server's log, so it stays whole unless it could be taken for a link. */
export const idText = (id: string | null | undefined) =>
  /[/\\]|www\./i.test(id ?? '') ? reportText(id ?? '') : plainText(visible(id ?? '', 1000));

export const dateText = (date: string | null | undefined) => reportText(date?.replace('.000Z', 'Z') ?? '');

/** The original's headers, a line for each that it has. */
export function headerLines(t: Translate, { original, forwarder }: MessageAnswer): string[] {
  if (!original) return [];
  const values: [MessageKey, string | undefined][] = [
    ['messageFrom', senderText(original)],
    ['messageReplyTo', reportText(original.replyTo.join(', '))],
    ['messageSubject', reportText(original.subject ?? '')],
    ['messageDate', dateText(original.date)],
    ['messageId', idText(original.id)],
    ['messageForwarder', forwarder && senderText(forwarder)],
  ];
  return values.flatMap(([key, value]) => (value ? sayPlain(t, key, { value }) : []));
}

export function senderLines(t: Translate, { header, address, report }: Sender): string[] {
  const sentences = report.findings
    .filter(({ severity }) => isWarning(severity))
    .map((finding) => findingSentence(t, finding, report));
  const title = sayPlain(t, header === 'from' ? 'messageBadFrom' : 'messageBadReplyTo', { value: reportText(address) });
  return [title, ...sentences.map((phrase) => `- ${reportSentence(phrase)}`)];
}

/** Without the message's number, which a summary has in its head. */
export const unreadText = (t: Translate, { message, ...part }: Skipped) => plainText(describeSkipped(t, part));

/** `source` says where the message was found. */
export function summaryLines(t: Translate, answer: MessageAnswer, source?: string): string[] {
  const { verdict, senders, warnings, otherSites, unread, linkCount, pictureCount } = answer;
  const sites = Array.from(
    otherSites,
    ([site, { isHidden }]) => `- ${reportText(site)}${isHidden ? ` (${t('verdictHidden')})` : ''}`,
  );
  return [
    sayPlain(t, 'reportTitle', { verdict: verdictLabel(t, verdict) }),
    ...(source ? [source] : []),
    ...headerLines(t, answer),
    sayPlain(t, 'messageLinks', { count: linkCount }),
    ...listed(t, senders, (sender) => ['', ...senderLines(t, sender)]),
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
