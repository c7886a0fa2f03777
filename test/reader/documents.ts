// Small binary files, written here so that each test shows what is in its own.
import { deflateSync } from 'node:zlib';
import { burn } from '@kenjiuno/msgreader/lib/Burner.js';
import { zipSync } from 'fflate';
import { PNG } from 'pngjs';
import encodeQr from 'qr';

/** One byte a pixel. `squares` are rows in which a dark square is true. */
export function greyOf(squares, scale = 3) {
  const rows = squares.flatMap((row) =>
    Array(scale).fill(row.flatMap((isDark) => Array(scale).fill(isDark ? 0 : 255))),
  );
  return { width: rows[0].length, height: rows.length, data: Buffer.from(rows.flat()) };
}

export const codeOf = (content, scale) => greyOf(encodeQr(content, 'raw'), scale);
export const LOGO = greyOf(Array.from({ length: 20 }, (_, y) => Array.from({ length: 60 }, (_, x) => (x + y) % 9 < 3)));
export const png = (grey) => PNG.sync.write(grey, { inputColorType: 0, inputHasAlpha: false, colorType: 0 });

export const stream = (entries, bytes) =>
  `<<${entries}/Length ${bytes.length}>>\nstream\n${bytes.toString('latin1')}\nendstream`;

/**
 * Each page has `lines` of text, `links` that each cover one of those, a grey or JPEG `picture`, and `shapes`. The rest is
 * PDF's own syntax: a page's `annotations`, `entries` and `fonts`, the catalog's entries, and objects numbered from 4.
 */
export function pdf(pages, catalog = '', others = []) {
  const objects = [`<</Type/Catalog/Pages 2 0 R${catalog}>>`, '', '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>'];
  objects.push(...others);
  const add = (object) => `${objects.push(object)} 0 R`;
  const kids = pages.map(
    ({ lines = [], links = {}, picture, shapes = '', annotations: more = '', entries = '', fonts = '' }) => {
      const text = `BT/F 10 Tf 12 TL 50 812 Td ${lines.map((line) => `(${line})'`).join('')} ET`;
      const drawing = picture ? ' q 99 0 0 99 50 50 cm/P Do Q' : '';
      const content = add(stream('/Filter/FlateDecode', deflateSync(`${text}${drawing} ${shapes}`)));
      const format = picture?.isJpeg ? '/ColorSpace/DeviceRGB/Filter/DCTDecode' : '/ColorSpace/DeviceGray';
      const image =
        picture &&
        add(
          stream(
            `/Subtype/Image/Width ${picture.width}/Height ${picture.height}/BitsPerComponent 8${format}`,
            picture.data,
          ),
        );
      const annotations = Object.entries(links).map(
        ([line, href]) =>
          `<</Subtype/Link/Rect[50 ${798 - line * 12} 550 ${809 - line * 12}]/A<</S/URI/URI(${href})>>>>`,
      );
      const resources = `<</Font<</F 3 0 R${fonts}>>${image ? `/XObject<</P ${image}>>` : ''}>>`;
      return add(
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents ${content}/Resources${resources}/Annots[${annotations.join('')}${more}]${entries}>>`,
      );
    },
  );
  objects[1] = `<</Type/Pages/Count ${kids.length}/Kids[${kids.join(' ')}]>>`;
  let body = '%PDF-1.7\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${`${body.length}`.padStart(10, '0')} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + table + trailer, 'latin1');
}

export const zip = (files, level = 0) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, file]) => [name, Buffer.from(file)])), {
    level,
    mtime: new Date(2020, 0),
  });

export const office = (parts, level) => zip({ '[Content_Types].xml': '<Types/>', ...parts }, level);

export const openDocument = (content, parts, level) =>
  zip({ mimetype: 'application/vnd.oasis.opendocument.text', 'content.xml': content, ...parts }, level);

const numbers = (...values) => Buffer.from(Uint32Array.from(values).buffer);

/** A `winmail.dat` with an HTML body, and attachments by name. */
export function tnef(html, attachments = {}) {
  function attribute(level, id, content) {
    const data = Buffer.from(content);
    const checksum = data.reduce((sum, byte) => sum + byte, 0);
    return [Buffer.of(level), numbers(id, data.length), data, numbers(checksum).subarray(0, 2)];
  }
  const padded = html.padEnd(Math.ceil(html.length / 4) * 4);
  const files = Object.entries(attachments).flatMap(([name, bytes]) => [
    ...attribute(2, 0x69002, Buffer.alloc(14)),
    ...attribute(2, 0x18010, `${name}\0`),
    ...attribute(2, 0x6800f, bytes),
  ]);
  const body = attribute(1, 0x69003, Buffer.concat([numbers(1, 0x10130102, 1, html.length), Buffer.from(padded)]));
  return Buffer.concat([numbers(0x223e9f78), Buffer.of(1, 0), ...body, ...files]);
}

/** A compound file. In `tree`, a buffer is a stream and an object a folder. */
export function compound(tree) {
  const entries = [];
  function add(name, content, type) {
    const index = entries.push({ name, type, length: 0 }) - 1;
    if (type === 2)
      Object.assign(entries[index], { length: content.length, binaryProvider: () => new Uint8Array(content) });
    else {
      entries[index].children = Object.entries(content).map(([key, value]) =>
        add(key, value, Buffer.isBuffer(value) ? 2 : 1),
      );
    }
    return index;
  }
  add('Root Entry', tree, 5);
  return Buffer.from(burn(entries));
}

const PROPERTIES = {
  subject: '0037',
  header: '007D',
  from: '0C1F',
  text: '1000',
  rtf: '1009',
  html: '1013',
  name: '3707',
  bytes: '3701',
};

function folderOf({ attachments = [], inner, ...fields }) {
  const streams = Object.entries(fields).map(([field, value]) =>
    typeof value === 'string'
      ? [`__substg1.0_${PROPERTIES[field]}001F`, Buffer.from(value, 'utf16le')]
      : [`__substg1.0_${PROPERTIES[field]}0102`, Buffer.from(value)],
  );
  const folders = attachments.map((each, index) => [`__attach_version1.0_#0000000${index}`, folderOf(each)]);
  if (inner) folders.push(['__substg1.0_3701000D', folderOf(inner)]);
  return Object.fromEntries([...streams, ...folders]);
}

/** An Outlook message. An attachment has a `name` and `bytes`, or an `inner` message. */
export const msg = (fields) => compound(folderOf(fields));

/** Outlook's compressed RTF, with each run of eight bytes left as it is. The last reference marks the end. */
export function compressedRtf(rtf) {
  const runs = rtf.padEnd(Math.ceil(rtf.length / 8) * 8).match(/.{8}/gs);
  const end = (207 + runs.length * 8) % 4096;
  const body = Buffer.from([...Buffer.from(runs.map((run) => `\0${run}`).join('')), 1, end >> 4, (end << 4) & 255]);
  const header = Buffer.from('........LZFu....');
  header.writeUInt32LE(body.length + 12, 0);
  header.writeUInt32LE(runs.length * 8, 4);
  return Buffer.concat([header, body]);
}
