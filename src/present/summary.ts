import type { MessageKey } from '../_locales/keys.ts';
import type { Hidden, Problem, Report, Verdict } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { findingSentence } from './findings.ts';
import { headlineOf } from './headline.ts';
import { type Phrase, plainText, say, sayPlain, type Translate } from './phrase.ts';
import { code, cutStart } from './visible.ts';

/** What every view of a link starts with. */
export interface Summary {
  language: string;
  verdict: Verdict;
  /** The verdict in words. */
  label: string;
  headline: Phrase;
  /** "through Microsoft Safe Links", where the headline does not already say so. */
  through: string | null;
  /** The warnings, and why a link is broken or its destination hidden. */
  sentences: Phrase[];
}

const VERDICTS: Record<Verdict, MessageKey> = {
  clear: 'verdictClear',
  caution: 'verdictCaution',
  danger: 'verdictDanger',
  invalid: 'verdictInvalid',
};

const PROBLEMS: Record<Problem, MessageKey> = {
  empty: 'problemEmpty',
  'too-long': 'problemTooLong',
  relative: 'problemRelative',
  'no-host': 'problemNoHost',
  'bad-host': 'problemBadHost',
  'bad-port': 'problemBadPort',
  unreadable: 'problemUnreadable',
};

const HIDDEN: Record<Hidden['reason'], MessageKey> = {
  opaque: 'hiddenOpaque',
  conflict: 'hiddenConflict',
  malformed: 'hiddenMalformed',
  'too-deep': 'hiddenTooDeep',
};

function hiddenSentences(t: Translate, { hidden, wrappers }: Report): Phrase[] {
  if (!hidden) return [];
  const isShort = hidden.reason === 'opaque' && wrappers.at(-1)?.role === 'shortener';
  const reason = say(t, isShort ? 'hiddenShort' : HIDDEN[hidden.reason], { wrapper: wrappers.at(-1)?.name ?? '' });
  return hidden.claim ? [reason, say(t, 'hiddenClaim', { claim: code(cutStart(hidden.claim, 80)) })] : [reason];
}

function throughOf(t: Translate, { wrappers, hidden }: Report, headline: Phrase): string | null {
  const passed = hidden ? wrappers.slice(0, -1) : wrappers;
  const isInHeadline = (name: string) => headline.some((piece) => plainText([piece]) === name);
  const names = [...new Set(passed.map(({ name }) => name))].filter((name) => !isInHeadline(name));
  return names.length ? sayPlain(t, 'through', { wrappers: names.join(' → ') }) : null;
}

/** The label of a clear link whose destination is hidden must not vouch for it. */
export const labelOf = (t: Translate, { verdict, hidden }: Report) =>
  t(verdict === 'clear' && hidden ? 'verdictHidden' : VERDICTS[verdict]);

export function presentSummary(t: Translate, report: Report): Summary {
  const { verdict, findings, problem } = report;
  const headline = headlineOf(t, report);
  const warnings = findings.filter(({ severity }) => isWarning(severity));
  return {
    language: t('languageTag'),
    verdict,
    label: labelOf(t, report),
    headline,
    through: throughOf(t, report, headline),
    sentences: [
      ...(problem ? [say(t, PROBLEMS[problem])] : []),
      ...warnings.map((finding) => findingSentence(t, finding, report)),
      ...hiddenSentences(t, report),
    ],
  };
}
