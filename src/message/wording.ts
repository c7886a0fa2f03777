// A message's answer in words: what Whereto can tell, and what to do next.
import type { MessageKey } from '../_locales/keys.ts';
import type { Report } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { brandName, findingSentence, realSite } from '../present/findings.ts';
import { headlineOf } from '../present/headline.ts';
import { placeName, siteName } from '../present/host.ts';
import { joinPhrases, type Phrase, plainText, say, type Translate } from '../present/phrase.ts';
import { code } from '../present/visible.ts';
import {
  type AnswerKind,
  type Destination,
  isFalse,
  type MessageClaim,
  type MessageReport,
  type MessageVerdict,
} from './report.ts';

export interface Answer {
  language: string;
  verdict: MessageVerdict;
  kind: AnswerKind;
  /** The kind of answer, in a word or two. */
  label: string;
  headline: Phrase;
  /** What else there is to say. */
  sentences: Phrase[];
  /** What to do next. */
  advice: Phrase;
}

/** The headline comes first. */
type Statements = Phrase[];

const LABELS: Record<AnswerKind, MessageKey> = {
  warning: 'verdictCaution',
  own: 'answerOwnLabel',
  unknown: 'answerUnknownLabel',
  unseen: 'answerUnseenLabel',
};

/** An answer is read at a glance, and the links are listed below it. */
const MOST_NAMED = 3;

function listOf(t: Translate, names: Phrase[]): Phrase {
  const list = joinPhrases(names.slice(0, MOST_NAMED), ', ');
  return names.length > MOST_NAMED ? [...list, ' ', ...say(t, 'andMore', { count: names.length - MOST_NAMED })] : list;
}

const sitesIn = (t: Translate, destinations: Destination[]) =>
  listOf(
    t,
    destinations.map(({ site }) => [siteName(site)]),
  );

const ofKind = ({ destinations }: MessageReport, ...kinds: Destination['kind'][]) =>
  destinations.filter(({ kind }) => kinds.includes(kind));

const aboutPrograms = (t: Translate, { programs }: MessageReport, isDisguised: boolean): Statements =>
  programs
    .filter((program) => program.isDisguised === isDisguised)
    .slice(0, MOST_NAMED)
    .map(({ name }) => say(t, isDisguised ? 'answerDisguisedProgram' : 'answerProgram', { name: code(name) }));

function aboutClaim(t: Translate, claim: MessageClaim, { warnings }: MessageReport): Statements {
  const link = warnings.find(({ report }) => report.findings.some(({ id }) => id === 'message-claim'))?.report;
  const site = link ? placeName(link) : '';
  if (claim.name === null) return [say(t, 'answerTradeClaim', { site })];
  const brand = brandName(claim.name);
  const sender = claim.falseSender && siteName(claim.falseSender);
  const byLink = link && say(t, link.hidden ? 'answerClaimHidden' : 'answerClaimLink', { brand, site });
  const doubt = claim.place === 'department' ? [] : [say(t, 'answerNotKnown', { brand })];
  if (byLink) return [byLink, ...(sender ? [say(t, 'answerSentFrom', { site: sender })] : []), ...doubt];
  return [say(t, 'answerClaimSender', { brand, site: sender ?? '' }), ...doubt];
}

/** What the claim's own sentences have not said. */
const findingsOf = (t: Translate, report: Report): Statements =>
  report.findings
    .filter(({ id, severity }) => isWarning(severity) && id !== 'message-claim')
    .slice(0, 1)
    .map((finding) => findingSentence(t, finding, report));

function aboutWarnings(t: Translate, message: MessageReport): Statements {
  const { claim, warnings, senders, unread } = message;
  const links = warnings.map(({ report }) => report).filter(({ verdict }) => isWarning(verdict));
  const [worst] = links.filter((report) => findingsOf(t, report).length);
  const linkHeadline = (report: Report) => say(t, 'answerLinkWarning', { headline: headlineOf(t, report) });
  const ofLink = worst ? [...(isFalse(claim) ? [] : [linkHeadline(worst)]), ...findingsOf(t, worst)] : [];
  return [
    ...aboutPrograms(t, message, true),
    ...(isFalse(claim) ? aboutClaim(t, claim, message) : []),
    ...ofLink,
    ...senders
      .slice(0, 1)
      .flatMap(({ header, address, report }) => [
        say(t, header === 'from' ? 'messageBadFrom' : 'messageBadReplyTo', { value: code(address) }),
        ...findingsOf(t, report),
      ]),
    ...(unread.some(({ reason }) => reason === 'password-form') ? [say(t, 'answerPasswordForm')] : []),
    ...(links.length > 1 ? [say(t, 'answerWarningCount', { count: links.length })] : []),
    ...aboutPrograms(t, message, false),
  ];
}

/** Where the links that can be seen lead, and how much that says. */
function aboutDestinations(t: Translate, message: MessageReport): Statements {
  const keys = [
    ['unknown', 'answerUnknownSite'],
    ['open', 'answerOpenSite'],
    ['known', 'answerKnownSite'],
  ] as const;
  return keys.flatMap(([kind, key]) => {
    const destinations = ofKind(message, kind);
    return destinations.length ? [say(t, key, { sites: sitesIn(t, destinations) })] : [];
  });
}

function aboutUnseen(t: Translate, message: MessageReport): Statements {
  const { unread, programs, linkCount } = message;
  const hidden = ofKind(message, 'hidden');
  const parts = unread.filter(({ attachment }) => !programs.some(({ name }) => name === attachment));
  const attachments = [...new Set(parts.flatMap(({ attachment }) => attachment ?? []))].map((name) => [code(name)]);
  return [
    ...aboutPrograms(t, message, false),
    ...(hidden.length
      ? [say(t, linkCount > 1 ? 'answerHiddenLinks' : 'answerHidden', { sites: sitesIn(t, hidden) })]
      : []),
    ...(attachments.length ? [say(t, 'answerUnreadAttachment', { names: listOf(t, attachments) })] : []),
    ...(parts.some(({ attachment }) => !attachment) ? [say(t, 'answerUnread')] : []),
    ...aboutDestinations(t, message),
  ];
}

function aboutUnknown(t: Translate, message: MessageReport): Statements {
  const { warnings, linkCount, hasPhoneNumber } = message;
  const statements = [
    ...aboutDestinations(t, message),
    ...(warnings.some(({ report }) => report.verdict === 'clear') ? [say(t, 'answerSilenced')] : []),
    ...(warnings.some(({ report }) => report.verdict === 'invalid') ? [say(t, 'answerBroken')] : []),
  ];
  if (statements.length) return statements;
  return [say(t, hasPhoneNumber ? 'answerOnlyNumber' : linkCount ? 'answerNoSite' : 'answerNoLink')];
}

function aboutOwn(t: Translate, message: MessageReport): Statements {
  const brand = brandName(message.claim?.name ?? '');
  const key = message.destinations.length > 1 ? 'answerOwnSites' : 'answerOwnSite';
  return [say(t, key, { brand, sites: sitesIn(t, message.destinations) })];
}

const STATEMENTS: Record<AnswerKind, (t: Translate, message: MessageReport) => Statements> = {
  warning: aboutWarnings,
  own: aboutOwn,
  unknown: aboutUnknown,
  unseen: aboutUnseen,
};

function firstStep(
  t: Translate,
  { kind, claim, warnings, senders, programs, hasPhoneNumber, destinations }: MessageReport,
) {
  if (programs.some(({ isDisguised }) => isDisguised)) return say(t, 'adviceNoProgram');
  if (kind === 'own') return say(t, 'adviceOwn');
  const claimed = claim?.site && claim.place !== 'department' ? code(claim.site, 253) : null;
  if (kind === 'warning') {
    const findings = [...warnings, ...senders].flatMap(({ report }) => report.findings);
    const own = findings.filter(({ id, severity }) => isWarning(severity) && id !== 'message-claim');
    const reference = isFalse(claim) ? claimed : (realSite(own) ?? claimed);
    return reference ? say(t, 'adviceTheirSite', { reference }) : say(t, 'adviceDoNotAct');
  }
  if (hasPhoneNumber && !destinations.length && kind === 'unknown') return [];
  if (claimed && claim?.name) return say(t, 'adviceNamed', { brand: brandName(claim.name), reference: claimed });
  return say(t, kind === 'unseen' ? 'adviceUnseen' : 'adviceReachSender');
}

export function presentAnswer(t: Translate, message: MessageReport): Answer {
  const { verdict, kind, hasPhoneNumber } = message;
  const [headline = [], ...sentences] = STATEMENTS[kind](t, message);
  const steps = [firstStep(t, message), hasPhoneNumber ? say(t, 'adviceNumber') : []];
  const label = t(verdict === 'danger' ? 'messageDanger' : LABELS[kind]);
  const advice = joinPhrases(
    steps.filter((step) => plainText(step)),
    ' ',
  );
  return { language: t('languageTag'), verdict, kind, label, headline, sentences, advice };
}
