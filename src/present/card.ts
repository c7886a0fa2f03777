import type { MessageKey } from '../_locales/keys.ts';
import type { Address, Report } from '../core/report.ts';
import { withoutEmails } from './emails.ts';
import { goesToHost } from './headline.ts';
import { hostMarks, hostName, siteName } from './host.ts';
import { joinPhrases, type Phrase, say, styled, type Translate } from './phrase.ts';
import { MASK, maskPairs, secretsAt } from './secrets.ts';
import { presentSummary, type Summary } from './summary.ts';
import { code } from './visible.ts';

export interface Field {
  label: string;
  value: Phrase;
}

export interface Card extends Summary {
  /** The parts that the link has; the fields of one line stand side by side. */
  lines: Field[][];
}

/** What the element does besides leading somewhere. */
export interface Extras {
  /** The name that the file is saved under; empty if the server picks it. */
  download?: string | undefined;
  /** The sites that are told of a click. */
  pinged?: string[];
  isPost?: boolean | undefined;
}

const MOST_PARAMETERS = 4;
const MOST_SENTENCES = 3;

/** Masks before it shortens, so that half an e-mail address is never left showing. */
const maskedCode = (text: string, most: number) => code(withoutEmails(maskPairs(text.slice(0, 1000))), most);

const fieldOf = (t: Translate, key: MessageKey, value: Phrase): Field[] =>
  value.length ? [{ label: t(key), value }] : [];

function queryValue(t: Translate, report: Report, { query, scheme }: Address): Phrase {
  const { isSecret } = secretsAt(report, report.wrappers.length);
  const pairs = query.slice(0, MOST_PARAMETERS).map(({ name, value }) => {
    // A mail link's recipients are what the reader wants to see.
    const shown = isSecret(name, value) ? MASK : scheme === 'mailto' ? value : withoutEmails(value.slice(0, 1000));
    return [code(withoutEmails(name.slice(0, 1000)) + (shown && ` = ${shown}`), 60)];
  });
  const rest = query.length - pairs.length;
  if (rest) pairs.push([styled('faint', ...say(t, 'andMore', { count: rest }))]);
  return joinPhrases(pairs, styled('faint', ', '));
}

function readablePath({ path, content }: Address): string {
  if (content?.kind === 'script') return content.source;
  if (path === '/' || (content && /mail|number|data|blob/.test(content.kind))) return '';
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

function partsOf(t: Translate, report: Report, address: Address): Field[][] {
  const { host, hostKey, site, port, defaultPort, fragment, content } = address;
  const showsHost = host && (report.verdict !== 'clear' || hostKey !== site || !goesToHost(address));
  const marks = hostMarks(report, report.wrappers.length);
  const portValue = defaultPort ? say(t, 'portUsually', { port: `${port}`, usual: defaultPort }) : [`${port}`];
  const path = readablePath(address);
  const isCode = content?.kind === 'script' || content?.kind === 'data';
  return [
    [
      ...fieldOf(t, 'partHost', showsHost ? [hostName(address, 44, marks)] : []),
      ...fieldOf(t, 'partPort', port === defaultPort ? [] : portValue),
    ],
    fieldOf(t, isCode ? 'partScript' : 'partPath', path ? [maskedCode(path, 120)] : []),
    fieldOf(t, 'partQuery', isCode ? [] : queryValue(t, report, address)),
    fieldOf(t, 'partFragment', fragment && !isCode ? [maskedCode(fragment, 120)] : []),
  ];
}

export function extraFields(t: Translate, { download, pinged = [], isPost }: Extras): Field[] {
  const sites = pinged.slice(0, MOST_PARAMETERS).map((site) => [siteName(site)]);
  return [
    ...fieldOf(t, 'partDownload', download === undefined ? [] : [download ? code(download, 80) : t('downloadUnnamed')]),
    ...fieldOf(t, 'partPing', joinPhrases(pinged.length > sites.length ? [...sites, ['…']] : sites, ', ')),
    ...fieldOf(t, 'partForm', isPost ? [t('formPosts')] : []),
  ];
}

export function presentCard(t: Translate, report: Report, extras: Extras = {}): Card {
  const summary = presentSummary(t, report);
  const parts = report.destination ? partsOf(t, report, report.destination) : [];
  // A quiet card has at most three lines, so its parts share them.
  const lines = report.verdict === 'clear' ? [parts.slice(0, 2).flat(), parts.slice(2).flat()] : parts;
  return {
    ...summary,
    sentences: summary.sentences.slice(0, MOST_SENTENCES),
    lines: [...lines, extraFields(t, extras)].filter((line) => line.length),
  };
}
