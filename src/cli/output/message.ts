// The three forms of --by-message.

import type { MessageAnswer } from '../../message/answer.ts';
import { describePlace } from '../../message/places.ts';
import { dateText, idText, senderText, summaryLines, unreadText } from '../../message/summary.ts';
import { reportAddress, reportText } from '../../present/help-desk.ts';
import { plainText } from '../../present/phrase.ts';
import type { Message } from '../../reader/index.ts';
import type { CliTranslate } from '../language.ts';
import { cell, fileName } from './csv.ts';
import { safeJson } from './link.ts';

export interface AnsweredMessage {
  answer: MessageAnswer;
  /** The path as it was given, `-` for standard input, and absent for an argument. */
  file: string | undefined;
  message: Message | undefined;
}

export function messageLines(t: CliTranslate, { answer, file, message }: AnsweredMessage): string[] {
  const place = message ? { message: { ...message, subject: null } } : {};
  const where = plainText(describePlace(t, place, file === '-' ? undefined : file));
  return summaryLines(t, answer, where && `${t('cliFoundIn')} ${where}`);
}

export function messageJson({ answer, file, message }: AnsweredMessage): string {
  const { verdict, original, forwarder, linkCount, senders, warnings, otherSites, unread } = answer;
  return safeJson({
    verdict,
    file,
    number: message?.number,
    from: original?.from[0] ?? null,
    fromName: original?.name ?? null,
    replyTo: original?.replyTo ?? [],
    subject: original?.subject ?? null,
    date: original?.date ?? null,
    messageId: original?.id ?? null,
    forwardedBy: forwarder?.from[0] ?? null,
    linkCount,
    senders: senders.map(({ header, address, report: { verdict, findings } }) => ({
      header,
      address,
      verdict,
      findings,
    })),
    warnings: warnings.map(({ report, link: { text, attachment } }) => ({ ...report, text, attachment })),
    otherSites: [...otherSites.keys()],
    notRead: unread.map(({ reason, attachment }) => ({ reason, attachment })),
  });
}

export const MESSAGE_COLUMNS = [
  'file',
  'message',
  'verdict',
  'from',
  'reply_to',
  'subject',
  'date',
  'message_id',
  'links',
  'warnings',
  'findings',
  'other_sites',
  'not_read',
] as const;

export function messageCsv(t: CliTranslate, { answer, file, message }: AnsweredMessage): string {
  const { verdict, original, linkCount, senders, warnings, otherSites, unread } = answer;
  const reports = [...senders, ...warnings].map(({ report }) => report);
  const row: Record<(typeof MESSAGE_COLUMNS)[number], string> = {
    file: file === '-' ? '' : fileName(file),
    message: `${message?.number ?? ''}`,
    verdict,
    from: original ? senderText(original) : '',
    reply_to: reportText(original?.replyTo.join(' ') ?? ''),
    subject: reportText(original?.subject ?? ''),
    date: dateText(original?.date),
    message_id: idText(original?.id),
    links: `${linkCount}`,
    warnings: reports
      .map((report) => reportAddress(report, 0))
      .filter(Boolean)
      .join(' '),
    findings: [...new Set(reports.flatMap(({ findings }) => findings.map(({ id }) => id)))].join(' '),
    other_sites: [...otherSites.keys()].map(reportText).join(' '),
    not_read: unread.map((part) => reportText(unreadText(t, part))).join(' | '),
  };
  return MESSAGE_COLUMNS.map((column) => cell(row[column])).join(',');
}
