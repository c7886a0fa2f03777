import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

/** Those that the Encoding Standard does not call `windows-` and their number. */
const NAMES: Record<number, string> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  20866: 'koi8-r',
  28592: 'iso-8859-2',
  28605: 'iso-8859-15',
  50220: 'iso-2022-jp',
  50221: 'iso-2022-jp',
  51932: 'euc-jp',
  54936: 'gb18030',
  65001: 'utf-8',
};

/** Text in one of Windows' numbered encodings. */
export const decodeCodePage = (bytes: Uint8Array, codePage = 1252) =>
  new TextDecoder(NAMES[codePage] ?? normalizeEncoding(`windows-${codePage}`) ?? 'windows-1252').decode(bytes);
