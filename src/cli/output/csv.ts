// Rows for a help desk's spreadsheet: redacted, defanged, and never taken for formulas.
import fs from 'node:fs';
import { findLinks } from '../../core/find/index.ts';
import { describeSkipped } from '../../message/places.ts';
import { maskedSubject } from '../../message/ticket.ts';
import { reportText } from '../../present/help-desk.ts';
import { plainText } from '../../present/phrase.ts';
import { redactLink } from '../../present/redact.ts';
import { maskSecrets } from '../../present/secrets.ts';
import { presentSummary } from '../../present/summary.ts';
import { visible } from '../../present/visible.ts';
import type { Place, Skipped } from '../../reader/index.ts';
import type { CliTranslate } from '../language.ts';
import type { CheckedLink } from './link.ts';

const COLUMNS = [
  'file',
  'message',
  'subject',
  'attachment',
  'verdict',
  'site',
  'link',
  'destination',
  'text',
  'findings',
  'explanation',
] as const;

type CsvRow = Partial<Record<(typeof COLUMNS)[number], string>>;

/** Where semicolons divide cells, Excel ignores our quotes, so a formula could also start after one. */
const FORMULA_START = /(?<=^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g;

export const cell = (text = '') => `"${text.replace(FORMULA_START, "'").replaceAll('"', '""')}"`;
const line = (row: CsvRow) => COLUMNS.map((column) => cell(row[column])).join(',');

/** A name stays as it is, so that the file can be found, unless it holds a link. */
export const fileName = (name = '') =>
  findLinks(name).length ? reportText(maskSecrets(name)) : plainText(visible(name, 2000));

const placeCells = (file: string | undefined, { message, attachment }: Place, reveals = false): CsvRow => ({
  file: file === '-' ? '' : fileName(file),
  message: `${message?.number ?? ''}`,
  subject: reportText((reveals ? message?.subject : maskedSubject(message?.subject ?? null)) ?? ''),
  attachment: fileName(attachment),
});

/** Excel needs a byte order mark to read a file as UTF-8, but a program at the end of a pipe would trip over it. */
export function csvHeader({ fd }: { fd?: number }, columns: readonly string[] = COLUMNS): string {
  const isFile = fd !== undefined && fs.fstatSync(fd).isFile();
  return (isFile ? '\uFEFF' : '') + columns.join(',');
}

export function csvLine(t: CliTranslate, checked: CheckedLink, reveals: boolean): string {
  const written = { href: checked.href, text: checked.context.text };
  const { link, report } = reveals ? { link: written, report: checked.report } : redactLink(written, checked.report);
  const { headline, sentences } = presentSummary(t, report);
  return line({
    ...placeCells(checked.file, checked.place, reveals),
    verdict: report.verdict,
    site: reportText(report.destination?.site ?? ''),
    link: reportText(report.link?.href ?? link.href),
    destination: reportText(report.destination?.href ?? ''),
    text: reportText(link.text ?? ''),
    findings: report.findings.map(({ id }) => id).join(' '),
    explanation: [headline, ...sentences].map((sentence) => reportText(plainText(sentence))).join(' | '),
  });
}

export const csvSkippedLine = (t: CliTranslate, file: string, skipped: Skipped) =>
  line({
    ...placeCells(file, skipped),
    verdict: 'not-read',
    explanation: plainText(describeSkipped(t, { reason: skipped.reason })),
  });
