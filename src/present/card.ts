import type { MessageKey } from '../_locales/keys.ts';
import type { Address, Report } from '../core/report.ts';
import { goesToHost } from './headline.ts';
import { hostName, ownerName, siteName } from './host.ts';
import { briefParts } from './parts.ts';
import { joinPhrases, type Phrase, type Translate } from './phrase.ts';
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

const MOST_PINGED = 4;
const MOST_WARNINGS = 2;

const fieldOf = (t: Translate, key: MessageKey, value: Phrase): Field[] =>
  value.length ? [{ label: t(key), value }] : [];

function partsOf(t: Translate, report: Report, address: Address): Field[][] {
  const hopIndex = report.wrappers.length;
  const { port, path, query, fragment } = briefParts(t, report, hopIndex, { hidesEmails: true });
  const isHostInHeadline = goesToHost(address) && address.hostKey === ownerName(address);
  const showsHost = address.host && (report.verdict !== 'clear' || !isHostInHeadline);
  return [
    [
      ...fieldOf(t, 'partHost', showsHost ? [hostName(report, hopIndex, 44)] : []),
      ...fieldOf(t, 'partPort', address.port === address.defaultPort ? [] : port),
    ],
    fieldOf(t, address.content?.kind === 'script' ? 'partScript' : 'partPath', path),
    fieldOf(t, 'partQuery', query),
    fieldOf(t, 'partFragment', fragment),
  ];
}

export function extraFields(t: Translate, { download, pinged = [], isPost }: Extras): Field[] {
  const sites = pinged.slice(0, MOST_PINGED).map((site) => [siteName(site)]);
  return [
    ...fieldOf(t, 'partDownload', download === undefined ? [] : [download ? code(download, 80) : t('downloadUnnamed')]),
    ...fieldOf(t, 'partPing', joinPhrases(pinged.length > sites.length ? [...sites, ['…']] : sites, ', ')),
    ...fieldOf(t, 'partForm', isPost ? [t('formPosts')] : []),
  ];
}

export function presentCard(t: Translate, report: Report, extras: Extras = {}): Card {
  // A warning that the user turned off stays off the card.
  const summary = presentSummary(t, report, report.verdict === 'clear' ? 0 : MOST_WARNINGS);
  const parts = report.destination ? partsOf(t, report, report.destination) : [];
  // A quiet card has at most three lines, so its parts share them.
  const lines = report.verdict === 'clear' ? [parts.slice(0, 2).flat(), parts.slice(2).flat()] : parts;
  return {
    ...summary,
    lines: [...lines, extraFields(t, extras)].filter((line) => line.length),
  };
}
