import encodeQR from 'qr';
import { expect, test } from 'vitest';
import { readPasted } from '../../src/reader/index.ts';
import { A, message, open, part, plain, read } from './samples.ts';

const SQUARES = encodeQR(A, 'raw');
const rows = (draw, around = (row) => `${row}\n`, squares = SQUARES) =>
  squares.map((row, y) => around(row.map((isDark, x) => draw(isDark, x, y)).join(''))).join('');
const table = (draw, squares?) => `<table>${rows(draw, (row) => `<tr>${row}</tr>\n`, squares)}</table>`;
const colour = (isDark) => (isDark ? '#000' : '#fff');
const halves = (characters) =>
  rows(
    (isDark, x, y) => characters[isDark + 2 * (SQUARES[2 * y + 1]?.[x] ?? 0)],
    undefined,
    SQUARES.filter((_, y) => y % 2 === 0),
  );
const DOUBLE_BLOCKS = rows((isDark) => (isDark ? '██' : '  '));
const html = (body) => message(part('text/html; charset=utf-8', `<p>Scan this:</p>${body}<p>Thanks</p>`));
const text = (body) => plain(`Scan this:\n\n${body}\nThanks`);

test.each([
  ['cells', html(table((isDark) => `<td width=4 height=4 bgcolor="${colour(isDark)}"></td>`))],
  ['coloured cells', html(table((isDark) => `\n<td style="${isDark ? 'background:#0a3d91' : ''}">&nbsp;</td>`))],
  [
    'a style sheet',
    html(`<style>.b{background:black}</style>${table((isDark) => `<td class=${isDark ? 'b' : 'w'}></td>`)}`),
  ],
  ['boxes in cells', html(table((isDark) => `<td>\n    <div style="background:${colour(isDark)}">\n    </div></td>`))],
  ['unseen letters', html(table((isDark) => `<td bgcolor="${colour(isDark)}" style="font-size:0">x</td>`))],
  ['spacer pictures', html(table((isDark) => `<td bgcolor="${colour(isDark)}"><img src="cid:a" width=4></td>`))],
  [
    'joined cells',
    html(
      `<table>${rows(Number, (row) => `<tr>${row.replace(/0+|1+/g, (run) => `<td colspan=${run.length} bgcolor=${colour(run[0] === '1')}></td>`)}`)}</table>`,
    ),
  ],
  [
    'boxes in lines',
    html(
      rows(
        (isDark) => `<span style="background:${colour(isDark)}"></span>`,
        (row) => `<div>${row}</div>`,
      ),
    ),
  ],
  [
    'invisible blocks',
    html(
      rows(
        (isDark) => `<span style="color:${isDark ? '#000' : 'transparent'}">&#9608;</span>`,
        (row) => `${row}<br>`,
      ),
    ),
  ],
  ['half blocks in HTML', html(`<pre>${halves(' ▀▄█')}</pre>`)],
  ['half blocks', text(halves(' ▀▄█'))],
  ['half blocks for a dark screen', text(halves('█▄▀ '))],
  ['double blocks', text(DOUBLE_BLOCKS)],
  ['a quoted reply', text(DOUBLE_BLOCKS.replace(/^/gm, '> ').replace(/ +$/gm, ''))],
  ['number signs', text(rows((isDark) => (isDark ? '##' : '  ')))],
  ['emoji', text(rows((isDark) => (isDark ? '⬛\uFE0F' : '⬜')))],
])('a code drawn with %s is read', async (_, source) => {
  expect(await read('a.eml', source)).toMatchObject({ links: [{ href: A }], skipped: [] });
});

test('a pasted code is read', async () => {
  expect(await readPasted(`Scan this:\n${DOUBLE_BLOCKS}`, open)).toMatchObject({ links: [{ href: A }], skipped: [] });
});

const onlyDark = (draw) => rows((isDark, x, y) => (isDark ? draw(x, y) : ''));

test.each([
  [
    'a missing half',
    table(
      (isDark) => `<td bgcolor="${colour(isDark)}"></td>`,
      SQUARES.map((row) => row.slice(12)),
    ),
  ],
  [
    'a selector that is not understood',
    `<style>tr>.b{background:#000}</style>${table((isDark) => `<td class=${isDark ? 'b' : 'w'}></td>`)}`,
  ],
  [
    'a grid layout',
    `<div style="display:grid">${rows((isDark) => `<i style="background:${colour(isDark)}"></i>`)}</div>`,
  ],
  ['placed boxes', onlyDark((x, y) => `<i style="position:absolute;left:${x}em;top:${y}em;background:#000"></i>`)],
  ['rectangles', `<svg>${onlyDark((x, y) => `<rect x="${x}" y="${y}" width="1" height="1"/>`)}</svg>`],
  ['a path', `<img src="data:image/svg+xml;base64,${btoa(encodeQR(A, 'svg'))}">`],
])('a code with %s makes the mail incomplete', async (_, body) => {
  expect(await read('a.eml', html(body))).toMatchObject({ links: [], skipped: [{ reason: 'unread-code' }] });
});

test.each([
  ['an empty table with stripes', html(table((_, __, y) => `<td bgcolor="${colour(y % 2)}"></td>`))],
  ['a table of figures', html(table((isDark, x) => `<td bgcolor="${colour(isDark)}"></td><td>${x}</td>`))],
  ['a year of activity', html(table((isDark) => `<td bgcolor="${colour(isDark)}"></td>`, SQUARES.slice(10, 17)))],
  ['spacers', html('<table><tr><td></td><td bgcolor="#000">&nbsp;</td><td></td></tr></table>'.repeat(200))],
  ['an icon', html('<svg><path d="M0 0h24v24H0z"/></svg>')],
  ['bars', text(Array.from({ length: 40 }, (_, length) => `|${'█'.repeat(length).padEnd(40)}|`).join('\n'))],
  ['rules', text(`${'#'.repeat(70)}\n# #\n`.repeat(30))],
])('%s is no code', async (_, source) => expect((await read('a.eml', source)).skipped).toEqual([]));

test('a drawing too large to follow makes the mail incomplete', async () => {
  expect((await read('a.eml', text('█ █\n'.repeat(20_000) + DOUBLE_BLOCKS))).skipped).toMatchObject([
    { reason: 'unread-code' },
  ]);
});

test('the smallest codes are read, whatever they hold', async () => {
  for (let mask = 0; mask < 8; mask++) {
    const squares = encodeQR(`a${mask}.org`, 'raw', { mask, ecc: 'low' });
    const { links } = await read('a.eml', text(rows((isDark) => (isDark ? '██' : '  '), undefined, squares)));
    expect(links).toMatchObject([{ href: `https://a${mask}.org` }]);
  }
});
