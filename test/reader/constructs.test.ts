// What a document can hold beside plain links: each is either found, or named as not read.
import { PNG } from 'pngjs';
import encodeQr from 'qr';
import { describe, expect, test } from 'vitest';
import { codeOf, compound, greyOf, msg, office, openDocument, pdf, png, stream, tnef, zip } from './documents.ts';
import { A, attachment, B, message, multipart, part, read } from './samples.ts';

/** Each link, with its label if it has one, and then the reason for each part that was not read. */
async function outcomeOf(bytes, name = 'file') {
  const { links, skipped } = await read(name, bytes);
  return [...links.map(({ href, text }) => (text ? [href, text] : href)), ...skipped.map(({ reason }) => reason)];
}
const gives = async (_, bytes, expected) => expect(await outcomeOf(bytes)).toEqual(expected);

const PROSE = 'The figures are set out below, with their notes. '.repeat(8);
const blank = (width, height) => ({ width, height, data: Buffer.alloc(width * height, 200) });

describe('a PDF', () => {
  const uri = (href) => `<</S/URI/URI(${href})>>`;
  const script = (code) => `<</S/JavaScript/JS(${code})>>`;
  const annotated = (entries, ...rest) => pdf([{ annotations: `<</Rect[0 0 9 9]${entries}>>` }], ...rest);
  const field = (entries) => annotated(`/Subtype/Widget/FT/Tx/T(a)${entries}`);
  const inFont = (ordering, encoding, hex) =>
    pdf([
      {
        shapes: `BT/J 9 Tf 50 700 Td<${hex}>Tj ET`,
        fonts: `/J<</Type/Font/Subtype/Type0/BaseFont/A/Encoding/${encoding}/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/A/CIDSystemInfo<</Registry(Adobe)/Ordering(${ordering})/Supplement 2>>/FontDescriptor<</FontName/A/Flags 6>>>>]>>`,
      },
    ]);
  const utf16 = (text) => Buffer.from(text, 'utf16le').swap16().toString('hex');
  const code = codeOf(A, 4);
  const half = (index) => ({
    ...code,
    height: code.height / 2,
    data: code.data.subarray((index * code.data.length) / 2).subarray(0, code.data.length / 2),
  });
  const inline = ({ width, height, data }) =>
    `BI/W ${width}/H ${height}/BPC 8/CS/G/F/AHx ID ${data.toString('hex')}> EI`;

  test.each([
    ['an action on opening', pdf([{}], `/OpenAction${uri(A)}`), [A]],
    ['a page to open at', pdf([{}], '/OpenAction<</S/GoTo/D[0/Fit]>>'), []],
    ['a chained action', annotated(`/Subtype/Link/A<</S/Named/N/NextPage/Next[${uri(A)}]>>`), [A]],
    ['a page’s script', pdf([{ entries: `/AA<</O${script(`app.launchURL("${A}")`)}>>` }]), [A, 'scripts']],
    ['a script that formats a date', field(`/AA<</F${script('AFDate_FormatEx("yyyy-mm-dd");')}>>`), []],
    ['a script that only starts so', field(`/AA<</F${script('AFDate_FormatEx("a");go("b");')}>>`), ['scripts']],
    ['a form’s address', field(`/A<</S/SubmitForm/F<</FS/URL/F(${A})>>>>`), [A]],
    ['a base', annotated(`/Subtype/Link/A${uri('a')}`, '/URI<</Base(https://example.org/)>>'), [A]],
    ['a program to start', pdf([{}], '/OpenAction<</S/Launch/Win<</F(a)>>>>'), ['unknown-part']],
    ['an action of a new kind', pdf([{}], '/OpenAction<</S/Teleport>>'), ['unknown-part']],
    ['a film', annotated('/Subtype/RichMedia'), ['unknown-part']],
    ['an old object that nothing refers to', pdf([{}], '', [uri(A)]), []],
    [
      'a file on a page',
      annotated('/Subtype/FileAttachment/FS<</F(a.txt)/EF<</F 4 0 R>>>>', '', [stream('', Buffer.from(A))]),
      [A],
    ],
    [
      'a code in two strips',
      pdf([{ shapes: `q 99 0 0 50 50 99 cm ${inline(half(0))} Q 99 0 0 50 50 49 cm ${inline(half(1))}` }]),
      [A],
    ],
    [
      'an address that wraps at a hyphen',
      pdf([{ lines: ['See https://my-', 'bank.example today'] }]),
      ['https://my-bank.example'],
    ],
    ['an address above a sentence', pdf([{ lines: ['https://example.org/', 'Thanks'] }]), ['https://example.org/']],
    [
      'a label in the middle of a line',
      pdf([
        {
          shapes:
            'BT/F 12 Tf 50 700 Td(If it is still in its little tin, fill it in at paypal.com and we move more money)Tj ET',
          annotations: `<</Subtype/Link/Rect[224 697 285.4 711]/A${uri(A)}>>`,
        },
      ]),
      [[A, 'paypal.com']],
    ],
    ['Japanese', inFont('Japan1', 'UniJIS-UCS2-H', utf16(`請求書 ${A}`)), [A]],
    ['Japanese in Shift JIS', inFont('Japan1', '90ms-RKSJ-H', `938c20${Buffer.from(A).toString('hex')}`), [A]],
    ['Chinese', inFont('GB1', 'UniGB-UTF16-H', utf16(`发票 ${A}`)), [A]],
    ['a character map that is not carried', inFont('Japan1', 'NWP-H', '3021'), ['unreadable']],
    [
      'a scan among pages of text',
      pdf([{ lines: PROSE.split('.') }, { picture: blank(99, 99), shapes: '595 0 0 842 0 0 cm/P Do' }]),
      ['picture-words'],
    ],
    [
      'text on a background',
      pdf([{ lines: PROSE.split('.'), picture: blank(99, 99), shapes: '595 0 0 842 0 0 cm/P Do' }]),
      [],
    ],
    ['a few words and a finely stored logo', pdf([{ lines: ['Receipt'], picture: blank(900, 900) }]), []],
  ])('with %s', gives);
});

describe('an Office file', () => {
  const word = (xml, parts) => office({ 'word/document.xml': `<w:p>${xml}</w:p>`, ...parts });
  const mark = (type) => `<w:fldChar w:fldCharType="${type}"/>`;
  const field = (...instruction) =>
    mark('begin') +
    instruction.map((each) => (each.startsWith('<') ? each : `<w:instrText>${each}</w:instrText>`)).join('') +
    mark('end');
  const sheet = (xml) => office({ 'xl/worksheets/sheet1.xml': `<worksheet>${xml}</worksheet>` });
  const cell = (name, text) => `<c r="${name}"><is><t>${text}</t></is></c>`;
  const relationship = (type, target) =>
    `<Relationships><Relationship Id="r" Type="x/${type}" Target="${target}"/></Relationships>`;
  const pictured = (text, inches) =>
    word(
      `<w:t>${text}</w:t><pic:pic><a:blip r:embed="r"/><a:ext cx="${inches * 914400}" cy="${inches * 914400}"/></pic:pic>`,
      {
        'word/_rels/document.xml.rels': relationship('image', 'media/1.png'),
        'word/media/1.png': png(blank(600, 600)),
      },
    );

  test.each([
    ['a barcode field', word(field(`DISPLAYBARCODE "${A}" QR \\q 3`)), [A]],
    [
      'ordinary fields',
      word(field('PAGE') + field('TOC \\o "1-3" \\h') + field('HYPERLINK \\l "top"') + field('total')),
      [],
    ],
    ['a field that starts a program', word(field('DDEAUTO cmd "/c x"')), ['unknown-part']],
    ['a link that another field spells', word(field('HYPERLINK ', field('QUOTE 104 116'))), ['formulas']],
    ['a shape’s link', word(`<v:roundrect href="${A}"><w:t>Open</w:t></v:roundrect>`), [[A, 'Open']]],
    ['an address in an unknown element', word(`<x:new xmlns:x="${B}" from="${A}"/>`), [A]],
    [
      'a table of dark cells',
      word('<w:tc><w:tcPr><w:shd w:fill="000000"/></w:tcPr></w:tc>'.repeat(200)),
      ['unread-code'],
    ],
    ['a code in block characters', word(encodeQr(A, 'ascii').replace(/.*\n/g, '<w:t>$&</w:t>')), [A]],
    ['a web query', office({ 'xl/connections.xml': `<connection><webPr url="${A}"/></connection>` }), [A]],
    [
      'a database query',
      office({ 'xl/connections.xml': '<connection><dbPr connection="DSN=a"/></connection>' }),
      ['unknown-part'],
    ],
    ['a formula that fetches', sheet(`<c r="A1"><f>WEBSERVICE("${A}")</f></c>`), [A, 'formulas']],
    [
      'a filled-down formula',
      sheet(
        `${cell('A1', 'org/a') + cell('A2', 'net/b') + cell('C1', 'example.')}<c r="B1"><f t="shared" si="0">HYPERLINK("https://"&amp;$C$1&amp;A1)</f></c><c r="B2"><f t="shared" si="0"/></c>`,
      ),
      [A, B],
    ],
    ['.NET’s properties', office({ 'package/services/metadata/core-properties/1.psmdcp': '<a/>' }), []],
    [
      'its text under the name of properties',
      office({
        '_rels/.rels': relationship('officeDocument', 'docProps/core.xml'),
        'docProps/core.xml': `<w:t>${A}</w:t>`,
      }),
      [A],
    ],
    ['a large picture and few words', pictured('Invoice', 6), ['picture-words']],
    ['a large picture and many words', pictured(PROSE, 6), []],
    ['a logo and few words', pictured('Invoice', 1), []],
    ['the old format of Excel', compound({ Workbook: Buffer.from('x') }), ['old-office']],
  ])('with %s', gives);
});

describe('an OpenDocument file', () => {
  const row = (cells, times = 1) => `<t:table-row t:number-rows-repeated="${times}">${cells}</t:table-row>`;
  const cells = `<t:table-cell t:number-columns-repeated="2"/><t:table-cell><t:p>org/a</t:p></t:table-cell><t:table-cell t:formula='of:=HYPERLINK("https://example."&amp;[.C3];"Open")'/>`;

  test.each([
    [
      'a link and text',
      openDocument(`<t:p><t:a x:href="${A}">pay<t:span>pal</t:span>.com</t:a> and ${B}</t:p>`),
      [[A, 'paypal.com'], B],
    ],
    [
      'a formula',
      openDocument(`<o:spreadsheet><t:table>${row('', 2) + row(cells)}</t:table></o:spreadsheet>`),
      [[A, 'Open']],
    ],
    ['a button', openDocument(`<f:button x:href="${A}"/>`), [A]],
    ['a picture', openDocument('<d:image x:href="Pictures/1.png"/>', { 'Pictures/1.png': png(codeOf(A)) }), [A]],
    ['a macro', openDocument('<a/>', { 'Basic/Standard/Module1.xml': '<a/>' }), ['scripts']],
    ['a password', openDocument('x', { 'META-INF/manifest.xml': '<manifest:encryption-data/>' }), ['encrypted']],
  ])('with %s', gives);
});

describe('a zip archive', () => {
  const nested = (depth) => (depth ? zip({ 'a.zip': nested(depth - 1) }) : zip({ 'a.txt': A }));
  const encrypted = Buffer.from(zip({ 'a.txt': A }));
  encrypted[encrypted.indexOf('PK\x01\x02') + 8] |= 1;
  const padding = Buffer.alloc(90 * 2 ** 20);

  test.each([
    [
      'readable files',
      zip({ 'a/b.pdf': pdf([{ lines: [A] }]), 'c.html': `<a href="${B}">`, '__MACOSX/._c.html': '\0\x05' }),
      [A, B],
    ],
    ['a program', zip({ 'a.exe': 'MZ', 'b.txt': A }), [A, 'other-attachment']],
    ['a password', encrypted, ['encrypted']],
    ['another joined to it', Buffer.concat([zip({ 'a.txt': A }), zip({ 'b.txt': B })]), [B, 'unreadable']],
    ['archives three deep', nested(3), [A]],
    ['archives twenty deep', nested(20), ['too-deep']],
  ])('with %s', gives);

  test('shares one limit of size with the archives inside it', async () => {
    const inner = zip({ 'a.bin': padding }, 1);
    const outcome = await outcomeOf(zip({ '1.zip': inner, '2.zip': inner, '3.zip': inner }));
    expect(outcome).toEqual(['other-attachment', 'other-attachment', 'oversized']);
  });
});

test('winmail.dat gives its body and its attachments', async () => {
  const packed = tnef(`<a href="${A}">Open</a>`, { 'b.pdf': pdf([{ lines: [B] }]) });
  expect(await read('a.eml', message(attachment('winmail.dat', 'application/ms-tnef', packed)))).toMatchObject({
    links: [
      { href: A, text: 'Open' },
      { href: B, attachment: 'winmail.dat/b.pdf' },
    ],
    skipped: [],
  });
});

test.each([
  [
    'a font’s charset',
    String.raw`{\fonttbl{\f1\fcharset204 A;}}{\field{\*\fldinst HYPERLINK "${A}"}{\fldrslt{\f1\'f0\'f4}\'e4}}`,
    [[A, 'рфä']],
  ],
  ['a template', String.raw`Text{\*\template ${A}}More`, [A]],
  ['a field that starts a program', String.raw`{\field{\*\fldinst DDEAUTO cmd}{\fldrslt}}`, ['unknown-part']],
])('RTF with %s', (name, body, expected) => gives(name, `{\\rtf1\\ansi ${body}}`, expected));

test('an Outlook message from before Unicode has its subject in Windows’ encoding, not in the one it was sent in', async () => {
  const [internetCodePage, iso2022jp] = [0x3fde0003, 50220];
  const file = compound({
    '__substg1.0_0037001E': Buffer.from('938c8b9e', 'hex'),
    '__properties_version1.0': Buffer.from(
      Uint32Array.of(...Array(8).fill(0), internetCodePage, 0, iso2022jp, 0).buffer,
    ),
  });
  expect((await read('a.msg', file)).envelopes).toMatchObject([{ subject: '東京' }]);
});

describe('a picture', () => {
  const modules = encodeQr(A, 'raw', { border: 4 });
  function coloured(dark, light) {
    const { width, height, data } = greyOf(modules, 5);
    return PNG.sync.write({
      width,
      height,
      data: Buffer.from([...data].flatMap((shade) => [...(shade ? light : dark), 255])),
    });
  }
  const torn = modules.map((row, y) =>
    row.map((isDark, x) => (x > 12 && y > 12 && x < 29 && y < 29 ? (x * y) % 3 === 0 : isDark)),
  );

  test.each([
    ['a code in yellow on white', coloured([255, 255, 160], [255, 255, 255]), [A]],
    ['a code in two equally light colours', coloured([240, 0, 0], [0, 120, 0]), [A]],
    ['a code that cannot be decoded', png(greyOf(torn)), ['unread-code']],
    ['no code', png(blank(600, 150)), ['picture-words']],
  ])('with %s', gives);
});

describe('a mail', () => {
  const picture = (width, height) => attachment('a.png', 'image/png', png(blank(width, height)));
  const html = (body) => part('text/html', body);
  const related = (body, ...size) => message(multipart('related', [html(body), picture(...size)]));
  const mixed = (text, ...size) => message(multipart('mixed', [part('text/plain', text), picture(...size)]));

  test.each([
    ['only a picture', related('<style>p{color:red}</style><img src="cid:a" alt="Your bill">&nbsp;', 500, 150)],
    ['only an attached picture', mixed('', 500, 150)],
    ['only a picture from the web', message(html(`<img src="${A}">`))],
    ['a greeting and a large picture from the web', message(html(`Hello <img src="${A}" width="600" height="800">`))],
    ['a large picture and padding', related(`<img src="cid:a">${PROSE}`, 600, 800)],
    ['an attached scan', mixed(PROSE, 600, 800)],
    [
      'a scan, in Outlook’s format',
      msg({ text: 'Hello', attachments: [{ name: 'a.png', bytes: png(blank(600, 800)) }] }),
    ],
  ])('with %s has words that were not read', async (_, mail) =>
    expect(await outcomeOf(mail)).toEqual(['picture-words']),
  );

  test.each([
    ['a logo', related('Thanks, Ana <img src="cid:a">', 300, 300)],
    ['a banner', mixed('Thanks, Ana', 600, 200)],
    ['a finely stored logo', related('Thanks, Ana <img src="cid:a" style="width:120px">', 1200, 600)],
    ['a logo from the web', message(html(`Thanks, Ana <img src="${A}">`))],
    ['an illustration from the web', message(html(`${PROSE}<img src="${A}" width="600" height="400">`))],
  ])('with %s is read whole', async (_, mail) => expect(await outcomeOf(mail)).toEqual([]));
});
