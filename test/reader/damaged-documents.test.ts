// A cut or damaged document gives its link, or says that it was not wholly read.
import fc from 'fast-check';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { codeOf, compressedRtf, msg, office, openDocument, pdf, png, tnef, zip } from './documents.ts';
import { read } from './samples.ts';

const LINK = 'https://www.paypal.com.verify-id.example/login';
const ANCHOR = `<p>Dear customer</p><a href="${LINK}">Sign in</a>`;
const RTF = String.raw`{\rtf1\ansi Dear customer\par{\field{\*\fldinst HYPERLINK "${LINK}"}{\fldrslt Sign in}}\par}`;
const LEVEL = 6;
/** With less than this left, nothing shows that the file was a document. */
const SIGNATURE_LENGTH = 8;

const wholeFile = (bytes) => [0, bytes.length];
/** Only a PDF's packed streams have a checksum. */
const packedStream = (bytes) => [bytes.indexOf('stream\n') + 7, bytes.indexOf('\nendstream')];

/** Each with the range in which a changed byte can be seen, if its format has one. */
const SAMPLES = [
  ['text.pdf', pdf([{ lines: ['Dear customer', LINK] }]), packedStream],
  ['link.pdf', pdf([{ lines: ['Dear customer'] }, { lines: ['Sign in'], links: { 0: LINK } }])],
  [
    'a.docx',
    office(
      {
        'word/document.xml': '<w:p><w:hyperlink r:id="r"><w:t>Sign in</w:t></w:hyperlink></w:p>',
        'word/_rels/document.xml.rels': `<Relationship Id="r" Type="x/hyperlink" Target="${LINK}" TargetMode="External"/>`,
      },
      LEVEL,
    ),
    wholeFile,
  ],
  ['a.xlsx', office({ 'xl/worksheets/sheet1.xml': `<c r="A1"><f>HYPERLINK("${LINK}")</f></c>` }), wholeFile],
  ['a.odt', openDocument(`<text:a xlink:href="${LINK}">Sign in</text:a>`, {}, LEVEL), wholeFile],
  ['a.zip', zip({ 'a.txt': 'Dear customer', 'b.html': ANCHOR }, LEVEL), wholeFile],
  ['winmail.dat', tnef(ANCHOR), (bytes) => [15, bytes.length]],
  ['a.png', png(codeOf(LINK)), wholeFile],
  ['a.jpg', jpeg.encode(PNG.sync.read(png(codeOf(LINK))), 60).data],
  ['a.rtf', Buffer.from(RTF)],
  ['html.msg', msg({ subject: 'Notice', html: Buffer.from(ANCHOR.padStart(5000)) })],
  ['rtf.msg', msg({ subject: 'Notice', rtf: compressedRtf(RTF) })],
];

describe.each(SAMPLES)('%s', (name, bytes, checkedRange) => {
  const OPTIONS = { seed: 32, numRuns: 40 };
  async function isFoundOrUnread(damaged) {
    const { links, skipped } = await read(name, damaged);
    return links.some(({ href }) => href === LINK) || skipped.length > 0;
  }

  test('gives its link when it is whole', async () => {
    expect(await read(name, bytes)).toMatchObject({ links: [{ href: LINK }], skipped: [] });
  });

  test('cut anywhere', () =>
    fc.assert(
      fc.asyncProperty(fc.noBias(fc.integer({ min: SIGNATURE_LENGTH, max: bytes.length - 1 })), (length) =>
        isFoundOrUnread(bytes.subarray(0, length)),
      ),
      OPTIONS,
    ));

  if (!checkedRange) return;
  test('with one byte changed', () => {
    const [min, end] = checkedRange(Buffer.from(bytes));
    const places = fc.noBias(fc.integer({ min, max: end - 1 }));
    return fc.assert(
      fc.asyncProperty(places, fc.integer({ min: 1, max: 255 }), (place, bits) =>
        isFoundOrUnread(bytes.map((byte, index) => (index === place ? byte ^ bits : byte))),
      ),
      OPTIONS,
    );
  });
});
