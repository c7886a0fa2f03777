import type { MessageKey } from '../_locales/keys.ts';
import { keyOf } from '../core/names/tokens.ts';
import type { Hidden, Problem, Report, Verdict } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { isSilenced } from '../core/trust.ts';
import { hostingOf } from '../core/url/open-hosts.ts';
import { findingSentence, realSite } from './findings.ts';
import { headlineOf } from './headline.ts';
import { joinPhrases, type Phrase, plainText, say, sayPlain, type Translate } from './phrase.ts';
import { cutStart, unmaskedCode } from './visible.ts';

/** What every view of a link starts with. */
export interface Summary {
  language: string;
  verdict: Verdict;
  /** The verdict in words. */
  label: string;
  headline: Phrase;
  /** "through Microsoft Safe Links", where the headline does not already say so. */
  through: string | null;
  /** The warnings, then what is to be said of the destination: who can publish there, or why it is not known. */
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

const HIDDEN: Record<Exclude<Hidden['reason'], 'opaque'>, MessageKey> = {
  conflict: 'hiddenConflict',
  malformed: 'hiddenMalformed',
  'too-deep': 'hiddenTooDeep',
};

const OPEN_HOSTS: Record<NonNullable<ReturnType<typeof hostingOf>>['kind'], MessageKey> = {
  form: 'openForm',
  document: 'openDocument',
  file: 'openFile',
  page: 'openPage',
  site: 'openSite',
  link: 'openLink',
};

/** The headline says that a destination is hidden, so this adds only what the headline cannot. */
function unknownBecause({ hidden, forwards, wrappers }: Report): MessageKey | null {
  if (forwards) return 'looksLikeForwarder';
  if (!hidden) return null;
  if (hidden.reason !== 'opaque') return HIDDEN[hidden.reason];
  const role = wrappers.at(-1)?.role;
  return role === 'shortener' ? 'hiddenShort' : role === 'tracker' ? 'hiddenTracker' : null;
}

function destinationSentences(t: Translate, report: Report): Phrase[] {
  const { destination, hidden, forwards, wrappers, findings } = report;
  // A warning about the claim has already said that the link may lead on, and where.
  const isClaimNamed = findings.some(({ isClaim, severity }) => isClaim && isWarning(severity));
  const isEndNamed = findings.some(({ id }) => id === 'warned-page');
  const reason = isEndNamed || (forwards && isClaimNamed) ? null : unknownBecause(report);
  const claim = isClaimNamed ? null : (hidden?.claim ?? forwards?.claim);
  const hosting = destination && !forwards ? hostingOf(destination) : null;
  return [
    ...(reason ? [say(t, reason)] : []),
    ...(claim ? [say(t, 'hiddenClaim', { claim: unmaskedCode(cutStart(claim, 80)) })] : []),
    ...(hosting ? [say(t, OPEN_HOSTS[hosting.kind], { provider: styledProvider(hosting.provider) })] : []),
    ...(wrappers.some(({ isLookedUp }) => isLookedUp) ? [say(t, 'lookedUp')] : []),
  ];
}

/** Why a warning matters, and what to do about it. A link that was only too long to read is no sign of a scam. */
function advice(t: Translate, { findings }: Report): Phrase[] {
  const warnings = findings.filter(({ severity }) => isWarning(severity));
  if (!warnings.length) return [];
  const reference = realSite(warnings);
  const why = warnings.some(({ id }) => id !== 'unread') ? [say(t, 'adviceScam')] : [];
  const step = reference ? say(t, 'adviceOpenYourself', { reference }) : say(t, 'adviceOnlyIfExpected');
  return [joinPhrases([...why, step], ' ')];
}

/** A provider without a listed name is given as its domain, which a report must defang. */
const styledProvider = (provider: string) => (provider.includes('.') ? unmaskedCode(provider) : provider);

function throughOf(t: Translate, { wrappers }: Report, headline: Phrase): string | null {
  // "bit.ly" is Bitly, and "sendgrid.net" SendGrid.
  const named = headline.map((piece) => plainText([piece])).flatMap((text) => [text, text.split('.', 1)[0] ?? '']);
  const isInHeadline = (name: string) => named.some((text) => keyOf(text) === keyOf(name));
  const names = [...new Set(wrappers.map(({ name }) => name))].filter((name) => !isInHeadline(name));
  return names.length ? sayPlain(t, 'through', { wrappers: names.join(' → ') }) : null;
}

/** "No tricks found" would be untrue of a link whose warning is turned off, and would vouch for an unknown destination. */
export function labelOf(t: Translate, { verdict, findings, hidden, forwards }: Report): string {
  if (verdict !== 'clear') return t(VERDICTS[verdict]);
  if (findings.some(isSilenced)) return t('verdictSilenced');
  return t(hidden || forwards ? 'verdictHidden' : VERDICTS.clear);
}

export function presentSummary(t: Translate, report: Report, mostWarnings = Number.POSITIVE_INFINITY): Summary {
  const { verdict, findings, problem } = report;
  const headline = headlineOf(t, report);
  const warnings = findings.filter((finding) => isWarning(finding.severity) || isSilenced(finding));
  return {
    language: t('languageTag'),
    verdict,
    label: labelOf(t, report),
    headline,
    through: throughOf(t, report, headline),
    sentences: [
      ...(problem ? [say(t, PROBLEMS[problem])] : []),
      ...warnings.slice(0, mostWarnings).map((finding) => findingSentence(t, finding, report)),
      ...destinationSentences(t, report),
      ...advice(t, report),
    ],
  };
}
