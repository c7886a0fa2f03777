import fs from 'node:fs';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import encodeQr from 'qr';
import { describe, expect, test } from 'vitest';
import { codeOf, compound, compressedRtf, greyOf, LOGO, msg, office, pdf, png } from './documents.ts';
import { A, attachment, B, message, open, read } from './samples.ts';

const C = 'https://example.com/c';
const saved = (name) => fs.readFileSync(`test/reader/files/${name}`);

async function linksIn(bytes, name = 'file') {
  const { links, skipped } = await read(name, bytes);
  expect(skipped).toEqual([]);
  return links.map(({ href, text }) => (text ? [href, text] : href));
}

const reasonsFor = async (bytes) => (await read('file', bytes)).skipped.map(({ reason }) => reason);

describe('a picture', () => {
  const inverted = greyOf(encodeQr(A, 'raw').map((row) => row.map((isDark) => !isDark)));
  const kanji = PNG.sync.read(saved('kanji.png'));

  test.each([
    ['PNG', png(codeOf(A))],
    ['PNG with bytes after its end', Buffer.concat([png(codeOf(A)), Buffer.from('\r\n')])],
    ['a pixel for each square', png(codeOf(A, 1))],
    ['light on dark', png(inverted)],
    ['JPEG', jpeg.encode(PNG.sync.read(png(codeOf(A))), 60).data],
    ['inside a page', `<html><img src="data:image/png;base64,${png(codeOf(A)).toString('base64')}">`],
    ['JPEG in the four colours of print', saved('cmyk.jpg')],
    ['WebP', saved('code.webp')],
    ['GIF', encodeQr(A, 'gif')],
  ])('gives its QR code: %s', async (_, bytes) => expect(await linksIn(bytes)).toEqual([A]));

  test('gives a code in Kanji mode, also beside another', async () => {
    const both = new PNG({ width: 400, height: 200 });
    PNG.bitblt(kanji, both, 0, 0, kanji.width, kanji.height, 0, 0);
    PNG.bitblt(PNG.sync.read(png(codeOf(A))), both, 0, 0, codeOf(A).width, codeOf(A).height, 250, 20);
    const [{ codes }] = (await read('a.png', PNG.sync.write(both))).pictures;
    expect(codes.sort()).toEqual([A, '東京 https://kanji.example/a 確認']);
  });

  test('that is too small for a sentence counts as read', async () => {
    expect(await read('a.png', png(LOGO))).toMatchObject({ links: [], skipped: [], pictures: [{ codes: [] }] });
  });

  test('with too many pixels is refused by its header', async () => {
    const bytes = png(LOGO);
    bytes.writeUInt32BE(1_000_000, 16);
    expect(await reasonsFor(bytes)).toEqual(['oversized']);
  });
});

test.each([3, 51])('a large PDF of %i pages gives each page once and in order', async (count) => {
  const hrefs = Array.from({ length: count }, (_, n) => `https://example.org/${n}`);
  const blank = { width: 1100, height: 1000, data: Buffer.alloc(1_100_000, 255) };
  const pages = hrefs.map((href, n) => ({ lines: [href], picture: n ? undefined : blank }));
  const pieces = await open({ kind: 'pdf', bytes: new Uint8Array(pdf(pages)) }, Date.now() + 50_000);
  expect(pieces.flatMap(({ text, skipped }) => text?.trim() ?? skipped ?? [])).toEqual(hrefs);
});

describe('a PDF', () => {
  const PDF = pdf([
    { lines: [B, `See ${C} today`], links: { 0: A } },
    { lines: ['Go to https://www.paypal.com', '.example.net/login', 'Thanks'], picture: codeOf(`${C}/qr`) },
  ]);
  const LINKS = [[A, B], C, 'https://www.paypal.com.example.net/login', `${C}/qr`];

  test('gives its annotations with their labels, its text and its QR codes', async () => {
    expect(await linksIn(PDF)).toEqual(LINKS);
  });

  test.each(['application/octet-stream', 'text/plain; charset=utf-8', 'image/png'])('is read as %s', async (type) => {
    expect(await linksIn(message(attachment('scan', type, PDF)), 'a.eml')).toEqual(LINKS);
  });

  test.each([
    ['squares', (x, y) => `${x} ${y} 1 1 re f`],
    ['lines', (x, y) => `${x} ${y} m ${x + 1} ${y} l S`],
  ])('gives a QR code that is drawn with %s', async (_, draw) => {
    const squares = encodeQr(A, 'raw').flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? draw(x, y) : [])));
    const shapes = `1 g 0 0 595 842 re f 0 g 2 0 0 -2 100 300 cm ${squares.join(' ')}`;
    expect(await linksIn(pdf([{ shapes }]))).toEqual([A]);
  });

  test('joins a label that runs over two lines', async () => {
    const page = { lines: ['https://example.net/', 'b'], links: { 0: A, 1: A } };
    expect(await linksIn(pdf([page]))).toEqual([[A, B]]);
  });

  test.each([
    ['encrypted', saved('encrypted.pdf')],
    ['unreadable', PDF.subarray(0, 100)],
    ['unreadable', pdf([{ picture: { ...LOGO, isJpeg: true } }])],
    ['oversized', pdf([{ picture: { ...LOGO, width: 1_000_000 } }])],
    ['oversized', pdf(Array(5001).fill({}))],
  ])('is named as %s, case %#', async (reason, bytes) => expect(await reasonsFor(bytes)).toEqual([reason]));
});

describe('Office', () => {
  const relationships = (type, ...targets) =>
    `<Relationships>${targets.map((href, id) => `<Relationship Id="r${id}" Type="x/${type}" Target="${href}" TargetMode="External"/>`).join('')}</Relationships>`;
  const run = (inner) => `<w:r>${inner}</w:r>`;
  const mark = (type) => run(`<w:fldChar w:fldCharType="${type}"/>`);
  const words = (...texts) => texts.map((text) => run(`<w:t>${text}</w:t>`)).join('');

  test('Word gives links, fields, notes, pictures and a remote template', async () => {
    const instruction = ['HYPER', `LINK \\o "Tip" "${C}" \\l "top"`].map((text) =>
      run(`<w:instrText>${text}</w:instrText>`),
    );
    const field = [mark('begin'), ...instruction, mark('separate'), words('Open'), mark('end')].join('');
    const file = office({
      'word/document.xml': `<w:p><w:hyperlink r:id="r0">${words('https://exam', 'ple.net/b')}</w:hyperlink>${field}</w:p>`,
      'word/_rels/document.xml.rels': relationships('hyperlink', A),
      'word/footer1.xml': `<w:p><w:fldSimple w:instr="HYPERLINK ${A}1">${words('Foot')}</w:fldSimple></w:p>`,
      'word/footnotes.xml': `<w:p>${words(A, '2')}</w:p>`,
      'word/settings.xml': '<w:settings/>',
      'word/_rels/settings.xml.rels': relationships('attachedTemplate', `${A}3`, 'file:///C:\\Normal.dotm'),
      'word/media/image1.png': png(codeOf(`${A}4`)),
    });
    expect(await linksIn(file)).toEqual([[A, B], [`${C}#top`, 'Open'], [`${A}1`, 'Foot'], `${A}2`, `${A}3`, `${A}4`]);
  });

  test('PowerPoint gives the links of runs and of shapes', async () => {
    const linked = (text) => `<a:r><a:rPr><a:hlinkClick r:id="r0"/></a:rPr><a:t>${text}</a:t></a:r>`;
    const button = '<p:sp><p:cNvPr><a:hlinkClick r:id="r1"/></p:cNvPr><a:p><a:t>Open</a:t></a:p></p:sp>';
    const file = office({
      'ppt/slides/slide1.xml': `<p:sld><a:p>${linked('https://exam')}${linked('ple.net/b')}</a:p>${button}</p:sld>`,
      'ppt/slides/_rels/slide1.xml.rels': relationships('hyperlink', A, C),
    });
    expect(await linksIn(file)).toEqual([
      [A, B],
      [C, 'Open'],
    ]);
  });

  test('Excel gives links with their cells’ text, and formulas that join cells', async () => {
    const cells =
      '<c r="A1" t="s"><v>0</v></c><c r="B1"><f>HYPERLINK("https://"&amp;$C$1,"Open")</f></c><c r="C1" t="s"><v>1</v></c>';
    const file = office({
      'xl/sharedStrings.xml': `<sst><si><r><t>${B}</t></r><rPh><t>x</t></rPh></si><si><t>localhost</t></si></sst>`,
      'xl/worksheets/sheet1.xml': `<worksheet>${cells}<hyperlink ref="A1:A2" r:id="r0"/></worksheet>`,
      'xl/worksheets/_rels/sheet1.xml.rels': relationships('hyperlink', A),
    });
    expect(await linksIn(file)).toEqual([
      [A, B],
      ['https://localhost', 'Open'],
    ]);
  });

  test('a workbook that LibreOffice wrote is read', async () => {
    expect(await linksIn(saved('calc.xlsx'))).toEqual([
      ['https://formula.example/a', 'https://www.paypal.com/'],
      'https://cell.example/b',
    ]);
  });

  const claiming = (size, zip) => {
    const bytes = Buffer.from(zip);
    bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
    return bytes;
  };

  test.each([
    ['encrypted', compound({ EncryptedPackage: Buffer.from('x') })],
    ['old-office', compound({ WordDocument: Buffer.from('x') })],
    ['unreadable', office({ 'word/document.xml': '<w:p><w:t></w:p>' })],
    ['oversized', claiming(2 ** 29, office({}))],
    ['scripts', office({ 'word/vbaProject.bin': 'x' })],
    ['formulas', office({ 'xl/worksheets/sheet1.xml': '<c r="A1"><f>HYPERLINK(CHAR(104))</f></c>' })],
  ])('a file is named as %s', async (reason, bytes) => expect(await reasonsFor(bytes)).toEqual([reason]));
});

const RTF = String.raw`{\rtf1\ansi\ansicpg932{\*\xmlnstbl ${C}}{\field{\*\fldinst{HYPERLINK "${A}"}}{\fldrslt \'93\'8c\u20140?}}\par ${B}}`;

test('RTF gives its fields, its text and its pictures', async () => {
  const picture = `{\\pict\\pngblip ${png(codeOf(C)).toString('hex')}}}`;
  expect(await linksIn(RTF.slice(0, -1) + picture)).toEqual([[A, '東京'], B, C]);
});

describe('an Outlook message', () => {
  const HTML = `<a href="${A}">${B}</a>`;
  const disguised = String.raw`{\rtf1\ansi\fromhtml1{\fonttbl{\f0\fswiss Arial;}}{\*\htmltag84 <a href="${A}">}\htmlrtf {\htmlrtf0 ${B}\htmlrtf }\htmlrtf0{\*\htmltag92 </a>}}`;

  test.each([
    ['text', { text: `${B} <${A}>` }, [[A, B]]],
    ['HTML, with its text', { text: A, html: Buffer.from(HTML) }, [[A, B]]],
    ['HTML in compressed RTF', { rtf: compressedRtf(disguised) }, [[A, B]]],
    ['compressed RTF', { rtf: compressedRtf(RTF) }, [[A, '東京'], B]],
  ])('is read with a body of %s', async (_, body, links) => expect(await linksIn(msg(body))).toEqual(links));

  test('gives its attachments, and the messages inside it', async () => {
    const header = 'From: a@example.org\r\nReply-To: b@example.net\r\n';
    const inner = { subject: 'Invoice', header, attachments: [{ name: 'a.pdf', bytes: pdf([{ lines: [A] }]) }] };
    expect(
      await read('a.msg', msg({ subject: 'FW: Invoice', from: 'c@example.com', attachments: [{ inner }] })),
    ).toMatchObject({
      links: [{ href: A, attachment: 'message.msg/a.pdf', message: { number: 1, subject: 'FW: Invoice' } }],
      envelopes: [
        { from: ['c@example.com'] },
        { from: ['a@example.org'], replyTo: ['b@example.net'], subject: 'Invoice' },
      ],
      skipped: [],
    });
  });

  test('whose sectors run in a circle is given up, and the next file is read', async () => {
    const bytes = msg({ text: A });
    const [directory, table] = [bytes.readInt32LE(48), bytes.readInt32LE(76)];
    bytes.writeInt32LE(directory, (table + 1) * 512 + directory * 4);
    const pieces = await open({ kind: 'compound', bytes: new Uint8Array(bytes) }, Date.now() + 500);
    expect(pieces).toEqual([{ skipped: 'oversized' }]);
    expect(await linksIn(msg({ text: A }))).toEqual([A]);
  });
});
