import type { MessageKey } from '../_locales/keys.ts';
import type { Address, Problem, Report, Verdict } from '../core/report.ts';
import { findingSentence } from './findings.ts';
import { hostName, siteName } from './host.ts';
import { joinPhrases, type Phrase, say, styled, type Translate } from './phrase.ts';
import { code } from './visible.ts';

export interface Field {
  label: string;
  value: Phrase;
}

export interface Card {
  language: string;
  verdict: Verdict;
  /** The verdict in words. */
  label: string;
  headline: Phrase;
  sentences: Phrase[];
  /** The parts that the link has; the fields of one line stand side by side. */
  lines: Field[][];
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

const MOST_PARAMETERS = 4;

function queryValue(t: Translate, { query }: Address): Phrase {
  const pairs = query.slice(0, MOST_PARAMETERS).map(({ name, value }) => [code(`${name} = ${value}`, 60)]);
  const rest = query.length - pairs.length;
  if (rest) pairs.push([styled('faint', ...say(t, 'andMore', { count: rest }))]);
  return joinPhrases(pairs, styled('faint', ', '));
}

function linesOf(t: Translate, address: Address, isWarning: boolean): Field[][] {
  const { host, hostKey, site, port, defaultPort, path, query, fragment } = address;
  const field = (key: MessageKey, value: Phrase): Field[] => [{ label: t(key), value }];
  const unusualPort = port !== null && port !== defaultPort;
  const portValue = defaultPort ? say(t, 'portUsually', { port: `${port}`, usual: defaultPort }) : [`${port}`];
  const where = [
    ...(host && (isWarning || hostKey !== site) ? field('partHost', [hostName(address, 44)]) : []),
    ...(unusualPort ? field('partPort', portValue) : []),
  ];
  const paths = path && path !== '/' ? field('partPath', [code(path)]) : [];
  const queries = query.length ? field('partQuery', queryValue(t, address)) : [];
  const fragments = fragment ? field('partFragment', [code(fragment)]) : [];
  const lines = isWarning
    ? [where, paths, queries, fragments]
    : [
        [...where, ...paths],
        [...queries, ...fragments],
      ];
  return lines.filter((line) => line.length);
}

function headlineOf(t: Translate, { siteUnicode, scheme }: Address, imitated: string | undefined): Phrase {
  if (!siteUnicode) return say(t, 'opensProgram', { scheme: code(`${scheme}:`) });
  const site = siteName(siteUnicode);
  return imitated ? say(t, 'goesToNot', { site, imitated: code(imitated) }) : say(t, 'goesTo', { site });
}

export function presentCard(t: Translate, report: Report): Card {
  const { verdict, link, findings, problem } = report;
  const common = { language: t('languageTag'), verdict, label: t(VERDICTS[verdict]) };
  if (!link) {
    const sentences = [say(t, PROBLEMS[problem ?? 'unreadable'])];
    return { ...common, headline: say(t, 'cannotOpen'), sentences, lines: [] };
  }
  return {
    ...common,
    headline: headlineOf(t, link, findings[0]?.imitated ?? undefined),
    sentences: findings.map((finding) => findingSentence(t, finding, report)),
    lines: linesOf(t, link, verdict !== 'clear'),
  };
}
