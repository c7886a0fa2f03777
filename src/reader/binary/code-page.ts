import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

export const UTF_8 = 65001;

/** The code pages whose standard name is not `windows-` and their number. */
const NAMES: Record<number, string> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  20866: 'koi8-r',
  21866: 'koi8-u',
  28592: 'iso-8859-2',
  28595: 'iso-8859-5',
  28597: 'iso-8859-7',
  28599: 'iso-8859-9',
  28605: 'iso-8859-15',
  50220: 'iso-2022-jp',
  50221: 'iso-2022-jp',
  50222: 'iso-2022-jp',
  51932: 'euc-jp',
  51949: 'euc-kr',
  54936: 'gb18030',
  [UTF_8]: 'utf-8',
};

/** Text in one of Windows' numbered encodings. */
export const decodeCodePage = (bytes: Uint8Array, codePage = 1252) =>
  new TextDecoder(NAMES[codePage] ?? normalizeEncoding(`windows-${codePage}`) ?? 'windows-1252').decode(bytes);

/** Windows' own code page for each script, with mail's encodings, Windows' locales and RTF's font charsets for it. */
const SCRIPTS = [
  { codePage: 874, inMail: [], locales: [1054], charset: 222 },
  { codePage: 932, inMail: [50220, 50221, 50222, 51932], locales: [1041], charset: 128 },
  { codePage: 936, inMail: [52936, 54936], locales: [2052, 4100], charset: 134 },
  { codePage: 949, inMail: [50225, 51949], locales: [1042], charset: 129 },
  { codePage: 950, inMail: [], locales: [1028, 3076], charset: 136 },
  { codePage: 1250, inMail: [28592], locales: [1029, 1038, 1045, 1048, 1050, 1051, 1060], charset: 238 },
  { codePage: 1251, inMail: [20866, 21866, 28595], locales: [1026, 1049, 1058, 1059], charset: 204 },
  { codePage: 1253, inMail: [28597], locales: [1032], charset: 161 },
  { codePage: 1254, inMail: [28599], locales: [1055], charset: 162 },
  { codePage: 1255, inMail: [28598, 38598], locales: [1037], charset: 177 },
  { codePage: 1256, inMail: [28596], locales: [1025, 1065], charset: 178 },
  { codePage: 1257, inMail: [28594, 28603], locales: [1061, 1062, 1063], charset: 186 },
  { codePage: 1258, inMail: [], locales: [1066], charset: 163 },
  { codePage: 10000, inMail: [], locales: [], charset: 77 },
];

/** The code page in which Windows keeps a mail that came in the encoding `sentIn`. Undefined for Western Europe's. */
export function windowsCodePage(sentIn = 0, locale = 0): number | undefined {
  const script =
    SCRIPTS.find(({ codePage, inMail }) => [codePage, ...inMail].includes(sentIn)) ??
    SCRIPTS.find(({ locales }) => locales.some((each) => each === locale));
  return script?.codePage;
}

/** Undefined where an RTF font has the document's own code page. */
export const codePageOfCharset = (charset: number) => SCRIPTS.find((each) => each.charset === charset)?.codePage;
