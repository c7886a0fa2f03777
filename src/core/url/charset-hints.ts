// Which encodings a link's escapes may be in, when they are not UTF-8.
import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import type { Context } from '../report.ts';
import { parseUrl } from './parse.ts';

const BY_SUFFIX: [charsets: string[], suffixes: string][] = [
  // Most EUC-JP is also valid Shift_JIS, but seldom the other way round.
  [['euc-jp', 'shift_jis'], 'jp'],
  [['gbk'], 'cn xn--fiqs8s'],
  [['big5'], 'tw hk'],
  [['euc-kr'], 'kr xn--3e0b707e'],
  [['windows-1251'], 'ru su ua by bg kz kg mk xn--p1ai xn--j1amh'],
  [['windows-1250', 'iso-8859-2'], 'cz sk pl hu ro hr si ba'],
  [['windows-1254'], 'tr'],
  [['windows-1257'], 'lt lv ee'],
  [['windows-1252'], 'de at ch li fr be lu nl es pt it uk ie dk no se fi is br mx ar cl pe uy ve ca'],
];

const CHARSET_PARAMETER =
  /(?:^|&)_?(?:ie|ei|enc|encode|encoding|charset|cs|input_?(?:charset|encoding))_?=([\w-]{1,20})/gi;

/** Spellings that servers use and `TextDecoder` does not know. */
const ALIASES = new Map(
  Object.entries({
    cp932: 'sjis',
    shiftjis: 'sjis',
    euc: 'euc-jp',
    eucjp: 'euc-jp',
    euc_jp: 'euc-jp',
    euckr: 'euc-kr',
    cp949: 'euc-kr',
    cp936: 'gbk',
    win1251: 'cp1251',
  }),
);

/** The standard name of an encoding that stores ASCII as ASCII, other than UTF-8. */
function legacyName(label: string): string[] {
  const encoding = normalizeEncoding(ALIASES.get(label.toLowerCase()) ?? label);
  return encoding && !/^(?:utf|iso-2022|x-user|replacement)/.test(encoding) ? [encoding] : [];
}

function bySuffix(host: string | undefined): string[] {
  const suffix = host?.replace(/\.$/, '').split('.').at(-1) ?? '';
  return BY_SUFFIX.find(([, suffixes]) => suffixes.split(' ').includes(suffix))?.[0] ?? [];
}

export interface Hints {
  /** Named by a parameter of the link, or by the page. */
  declared: string[];
  /** Usual in the link's country, or in the page's. */
  regional: string[];
  /** Whether the link itself says that it is in GBK or an EUC encoding. */
  namesTwoByteCharset: boolean;
}

const MOST_DECLARED = 4;

export function hintsFor(url: URL, { charset, page }: Context): Hints {
  const labels = [...url.search.slice(1).matchAll(CHARSET_PARAMETER)].slice(0, MOST_DECLARED).map((match) => match[1]);
  return {
    declared: [...labels, charset].flatMap((label) => (label ? legacyName(label) : [])),
    regional: [...bySuffix(url.hostname), ...bySuffix(page && parseUrl(page)?.hostname)],
    namesTwoByteCharset: /^(?:gb|euc)/i.test(labels[0] ?? ''),
  };
}
