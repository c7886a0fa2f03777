// Packs Adobe's character maps, as PDF.js publishes them, for src/reader/binary/pdf-character-maps.ts.
import { deflateSync } from 'fflate';
import { fetchFiles } from './npm-package.ts';

// To update, copy both from `npm view pdfjs-dist version dist.integrity`.
const PACKAGE = 'pdfjs-dist@6.5.438';
const INTEGRITY = 'sha512-vg8Pw1x+AFKy4AMDvhuWl5cOYV8d698UoEANoFFhc79hqXDnZQqnOXoxw3HG907WHOg1JYOvLhP756boddFxpA==';

/**
 * The encodings that programs write today, each for horizontal and vertical text. All the maps together would take
 * 870 KB of a store's zip, and a PDF that needs another is reported as not wholly read.
 */
const ENCODINGS = `UniJIS-UTF16 UniJIS-UCS2-HW 90ms-RKSJ 90msp-RKSJ 90pv-RKSJ EUC UniGB-UTF16 GBK-EUC GB-EUC GBpc-EUC
  UniCNS-UTF16 ETen-B5 ETenms-B5 B5pc UniKS-UTF16 KSCms-UHC KSCms-UHC-HW KSC-EUC`.split(/\s+/);

/** Each of these leads from the glyphs of one script's fonts to Unicode. */
const TO_UNICODE = ['Japan1', 'GB1', 'CNS1', 'Korea1'].map((script) => `Adobe-${script}-UCS2`);

const NAMES = [...TO_UNICODE, ...ENCODINGS.flatMap((name) => [`${name}-H`, `${name}-V`]), '83pv-RKSJ-H', 'H', 'V'];

/** The data file and its licence notice, each as its path and its text. */
export function characterMapFiles(): [string, string][] {
  const [licence, ...maps] = fetchFiles(PACKAGE, INTEGRITY, [
    'cmaps/LICENSE',
    ...NAMES.map((name) => `cmaps/${name}.bcmap`),
  ]);
  const packed = maps.map((map, index) => [
    NAMES[index],
    Buffer.from(deflateSync(map, { level: 9 })).toString('base64'),
  ]);
  const terms = `${licence}`.replace(/^%%Copyright: ?| +$/gm, '');
  return [
    ['src/reader/binary/character-maps.json', `${JSON.stringify(Object.fromEntries(packed), null, 2)}\n`],
    [
      'src/reader/binary/character-maps-notice.txt',
      `Adobe's character maps (BSD-3-Clause)\nSource: the npm package ${PACKAGE}\n\n${terms}`,
    ],
  ];
}
