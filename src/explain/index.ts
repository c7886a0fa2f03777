// The entry point `whereto/explain`: the extension's sentences about a report, for programs that embed the library.

import deAnswer from '../_locales/de/answer.json';
import deCard from '../_locales/de/card.json';
import deFindings from '../_locales/de/findings.json';
import enAnswer from '../_locales/en/answer.json';
import enCard from '../_locales/en/card.json';
import enFindings from '../_locales/en/findings.json';
import esAnswer from '../_locales/es/answer.json';
import esCard from '../_locales/es/card.json';
import esFindings from '../_locales/es/findings.json';
import jaAnswer from '../_locales/ja/answer.json';
import jaCard from '../_locales/ja/card.json';
import jaFindings from '../_locales/ja/findings.json';
import zhCNAnswer from '../_locales/zh_CN/answer.json';
import zhCNCard from '../_locales/zh_CN/card.json';
import zhCNFindings from '../_locales/zh_CN/findings.json';
import type { Report, Verdict } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { isSilenced } from '../core/trust.ts';
import type { AnswerKind, MessageReport, MessageVerdict } from '../message/report.ts';
import { presentAnswer } from '../message/wording.ts';
import { findingSentence } from '../present/findings.ts';
import { plainText, type Translate } from '../present/phrase.ts';
import { presentSummary } from '../present/summary.ts';

/** Plain text. What it quotes from the link has its secrets masked and its invisible characters escaped, but not its HTML. */
export interface Explanation {
  /** The language that was used, for a `lang` attribute. */
  language: string;
  verdict: Verdict;
  /** The verdict in words. */
  label: string;
  /** Where the link ends. */
  headline: string;
  /** The wrappers on the way that the headline does not name. */
  through: string | null;
  /** The warnings, worst first, then what is to be said of the destination. */
  sentences: string[];
  /** The findings that are no warning. */
  notes: string[];
}

const ENGLISH: Record<string, string> = { languageTag: 'en', ...enAnswer, ...enCard, ...enFindings };
const CATALOGUES = new Map<string, Record<string, string>>([
  ['de', { languageTag: 'de', ...deAnswer, ...deCard, ...deFindings }],
  ['es', { languageTag: 'es', ...esAnswer, ...esCard, ...esFindings }],
  ['ja', { languageTag: 'ja', ...jaAnswer, ...jaCard, ...jaFindings }],
  ['zh', { languageTag: 'zh-CN', ...zhCNAnswer, ...zhCNCard, ...zhCNFindings }],
]);
const TRADITIONAL_CHINESE = /^zh[-_](?:Hant|TW|HK|MO)/i;

function catalogueFor(locale: string): Record<string, string> {
  const [language = ''] = locale
    .trim()
    .toLowerCase()
    .split(/[^a-z]/, 1);
  return (!TRADITIONAL_CHINESE.test(locale) && CATALOGUES.get(language)) || ENGLISH;
}

function translatorFor(locale: unknown): Translate {
  const catalogue = catalogueFor(typeof locale === 'string' ? locale : '');
  return (key) => catalogue[key] ?? key;
}

/** `locale` is a language tag such as `de-AT`, or a POSIX name such as `zh_CN.UTF-8`. An unknown one gives English. */
export function explain(report: Report, locale?: string): Explanation {
  if (!Array.isArray(report?.findings)) throw new TypeError('explain needs the report that analyze returns');
  const t = translatorFor(locale);
  const { language, verdict, label, headline, through, sentences } = presentSummary(t, report);
  const notes = report.findings.filter((finding) => !isWarning(finding.severity) && !isSilenced(finding));
  return {
    language,
    verdict,
    label,
    headline: plainText(headline),
    through,
    sentences: sentences.map(plainText),
    notes: notes.map((finding) => plainText(findingSentence(t, finding, report))),
  };
}

/** Plain text, like an `Explanation`. */
export interface MessageExplanation {
  language: string;
  verdict: MessageVerdict;
  kind: AnswerKind;
  /** The kind of answer, in a word or two. */
  label: string;
  headline: string;
  sentences: string[];
  /** What to do next. */
  advice: string;
}

export function explainMessage(report: MessageReport, locale?: string): MessageExplanation {
  if (!Array.isArray(report?.warnings))
    throw new TypeError('explainMessage needs the report that analyzeMessage returns');
  const { headline, sentences, advice, ...rest } = presentAnswer(translatorFor(locale), report);
  return { ...rest, headline: plainText(headline), sentences: sentences.map(plainText), advice: plainText(advice) };
}
