import type { Report, Verdict } from '../core/report.ts';
import type { MessageReport } from '../message/report.ts';
import { plainText } from '../present/phrase.ts';
import { labelOf } from '../present/summary.ts';
import { STATUS } from './errors.ts';
import { type CliTranslate, tell } from './language.ts';

/** How many unread parts the last line names. Standard error names them all, and a mailbox can have thousands. */
const MAX_NAMED = 20;
const WORST_FIRST: Verdict[] = ['danger', 'caution', 'invalid', 'clear'];

/** Counts the verdicts of one run, for its last line and its exit status. */
export class Tally {
  total = 0;
  skipped = 0;
  hasError = false;
  /** How many were answered, with --by-message. */
  messages = 0;
  #hasDangerousMessage = false;
  #hasUnreadPart = false;
  readonly #skippedNames: string[] = [];
  readonly #t: CliTranslate;
  /** By label, because a clear link whose destination is hidden has one of its own. */
  readonly #counts = new Map<string, { verdict: Verdict; count: number }>();

  constructor(t: CliTranslate) {
    this.#t = t;
  }

  add(report: Report): void {
    const label = labelOf(this.#t, report);
    this.#counts.set(label, { verdict: report.verdict, count: (this.#counts.get(label)?.count ?? 0) + 1 });
    this.total++;
  }

  addMessage({ verdict, unread }: MessageReport): void {
    this.messages++;
    this.#hasDangerousMessage ||= verdict === 'danger';
    this.#hasUnreadPart ||= unread.length > 0;
  }

  addSkipped(name: string): void {
    this.#hasUnreadPart = true;
    if (++this.skipped <= MAX_NAMED) this.#skippedNames.push(name);
  }

  /** A deceptive link outranks an error in other input: a script must not miss it. */
  get exitStatus(): number {
    const verdicts = Array.from(this.#counts.values(), ({ verdict }) => verdict);
    if (this.#hasDangerousMessage || verdicts.includes('danger')) return STATUS.danger;
    if (this.hasError) return STATUS.error;
    if (this.#hasUnreadPart) return STATUS.incomplete;
    return this.messages || verdicts.some((verdict) => verdict !== 'invalid') ? STATUS.ok : STATUS.error;
  }

  get line(): string {
    const number = (count: number) => count.toLocaleString(this.#t('languageTag'));
    const counts = [...this.#counts]
      .sort(([, a], [, b]) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict))
      .map(([label, { count }]) => `${label}: ${number(count)}`);
    const more = this.skipped - this.#skippedNames.length;
    const names = [...this.#skippedNames, ...(more ? [plainText(tell(this.#t, 'andMore', { count: more }))] : [])];
    if (this.skipped) counts.push(`${this.#t('cliNotRead')}: ${number(this.skipped)} (${names.join(', ')})`);
    return [plainText(tell(this.#t, 'cliTotal', { count: number(this.total) })), ...counts].join(' · ');
  }
}
