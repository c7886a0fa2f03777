// A message's answer: above its links in the terminal, and in the three forms of --by-message.
import { describePlace } from '../../message/places.ts';
import { isFalse, type MessageReport } from '../../message/report.ts';
import { dateText, idText, senderText, ticketLines, unreadText } from '../../message/ticket.ts';
import { presentAnswer } from '../../message/wording.ts';
import { reportSentence, reportText } from '../../present/help-desk.ts';
import { type Phrase, plainText } from '../../present/phrase.ts';
import type { Message } from '../../reader/index.ts';
import { type CliTranslate, tell } from '../language.ts';
import { cell, fileName } from './csv.ts';
import { safeJson } from './link.ts';
import { type Colour, indented, type Terminal } from './terminal.ts';

export interface AnsweredMessage {
  report: MessageReport;
  /** The path as it was given, `-` for standard input, and absent for an argument. */
  file: string | undefined;
  message: Message | undefined;
}

function foundIn(t: CliTranslate, { file, message }: AnsweredMessage): Phrase {
  const place = message ? { message: { ...message, subject: null } } : {};
  const where = describePlace(t, place, file === '-' ? undefined : file);
  return where.length ? [...tell(t, 'cliFoundIn'), ' ', ...where] : [];
}

/** It does not start with a bracket, as each link's verdict does, so that `grep` still picks out only links. */
export function answerLines(t: CliTranslate, terminal: Terminal, answered: AnsweredMessage): string[] {
  const { verdict, label, headline, sentences, advice } = presentAnswer(t, answered.report);
  const colours: Colour[] = verdict === 'danger' ? ['red'] : verdict === 'caution' ? ['yellow'] : [];
  const details = [headline, ...sentences, advice, foundIn(t, answered)].filter((phrase) => phrase.length);
  return [
    terminal.paint(tell(t, 'cliAnswer', { label }), 'bold', ...colours),
    ...indented(
      details.flatMap((phrase) => terminal.wrap(phrase, 2)),
      2,
    ),
  ];
}

export const messageLines = (t: CliTranslate, answered: AnsweredMessage): string[] =>
  ticketLines(t, answered.report, plainText(foundIn(t, answered)));

export function messageJson({ report, file, message }: AnsweredMessage): string {
  const { verdict, kind, claim, original, forwarder, linkCount, senders, warnings, destinations, unread } = report;
  return safeJson({
    verdict,
    kind,
    claim,
    file,
    number: message?.number,
    from: original?.from[0] ?? null,
    fromName: original?.name ?? null,
    replyTo: original?.replyTo ?? [],
    subject: original?.subject ?? null,
    date: original?.date ?? null,
    messageId: original?.id ?? null,
    returnPath: original?.returnPath ?? null,
    authenticationResults: original?.authenticationResults ?? null,
    forwardedBy: forwarder?.from[0] ?? null,
    linkCount,
    senders: senders.map(({ header, address, report: { verdict, findings } }) => ({
      header,
      address,
      verdict,
      findings,
    })),
    warnings: warnings.map(({ report, link: { text, attachment } }) => ({ ...report, text, attachment })),
    otherSites: destinations.map(({ site }) => site),
    programs: report.programs,
    hasPhoneNumber: report.hasPhoneNumber,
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
  'kind',
  'answer',
  'return_path',
  'authentication_results',
] as const;

export function messageCsv(t: CliTranslate, { report, file, message }: AnsweredMessage): string {
  const { verdict, kind, claim, original, linkCount, senders, warnings, destinations, programs, unread } = report;
  const { headline, sentences, advice } = presentAnswer(t, report);
  const reports = [...senders, ...warnings].map((each) => each.report);
  const findings = [
    ...reports.flatMap((each) => each.findings.map(({ id }) => id)),
    ...(isFalse(claim) ? ['message-claim'] : []),
    ...(programs.some(({ isDisguised }) => isDisguised) ? ['disguised-program'] : []),
  ];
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
    warnings: reports.flatMap(({ link }) => (link ? reportText(link.href) : [])).join(' '),
    findings: [...new Set(findings)].join(' '),
    other_sites: destinations.map(({ site }) => reportText(site)).join(' '),
    not_read: unread.map((part) => reportText(unreadText(t, part))).join(' | '),
    kind,
    answer: [headline, ...sentences, advice].map(reportSentence).join(' '),
    return_path: reportText(original?.returnPath ?? ''),
    authentication_results: reportText(original?.authenticationResults ?? ''),
  };
  return MESSAGE_COLUMNS.map((column) => cell(row[column])).join(',');
}
