// The entry point `whereto/explain`: the extension's sentences about a report, for programs that embed the library.

import deCard from '../_locales/de/card.json';
import deFindings from '../_locales/de/findings.json';
import enCard from '../_locales/en/card.json';
import enFindings from '../_locales/en/findings.json';
import esCard from '../_locales/es/card.json';
import esFindings from '../_locales/es/findings.json';
import jaCard from '../_locales/ja/card.json';
import jaFindings from '../_locales/ja/findings.json';
import zhCNCard from '../_locales/zh_CN/card.json';
import zhCNFindings from '../_locales/zh_CN/findings.json';
import type { Report, Verdict } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { isSilenced } from '../core/trust.ts';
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

const ENGLISH: Record<string, string> = { languageTag: 'en', ...enCard, ...enFindings };
const CATALOGUES = new Map<string, Record<string, string>>([
  ['de', { languageTag: 'de', ...deCard, ...deFindings }],
  ['es', { languageTag: 'es', ...esCard, ...esFindings }],
  ['ja', { languageTag: 'ja', ...jaCard, ...jaFindings }],
  ['zh', { languageTag: 'zh-CN', ...zhCNCard, ...zhCNFindings }],
]);
const TRADITIONAL_CHINESE = /^zh[-_](?:Hant|TW|HK|MO)/i;

function catalogueFor(locale: string): Record<string, string> {
  const [language = ''] = locale
    .trim()
    .toLowerCase()
    .split(/[^a-z]/, 1);
  return (!TRADITIONAL_CHINESE.test(locale) && CATALOGUES.get(language)) || ENGLISH;
}

/** `locale` is a language tag such as `de-AT`, or a POSIX name such as `zh_CN.UTF-8`. An unknown one gives English. */
export function explain(report: Report, locale?: string): Explanation {
  const catalogue = catalogueFor(typeof locale === 'string' ? locale : '');
  const t: Translate = (key) => catalogue[key] ?? key;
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
