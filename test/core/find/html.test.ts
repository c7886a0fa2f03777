import { expect, test } from 'vitest';
import { findLinks } from '../../../src/core/find/index.ts';

const A = 'https://example.org/a';
const B = 'https://example.net/b';
const linksIn = (html) => findLinks(`<!doctype html>${html}`);

test.each([
  [`<base href="${B}"><a href="https:www.paypal.com/">x</a>`, ['https://example.net/www.paypal.com/']],
  [`<template><base href="${B}"><a href="${B}"></a></template><base href="${A}"><a href="a">x</a>`, [A]],
  [`<svg><base href="${B}"></base></svg><base href="${A}"><a href="a">x</a>`, [A]],
  [`<div><template shadowrootmode="open"><a href="${A}">x</a></template></div>`, [A]],
  [`<!-- --!><a href="${A}">x</a><!--><a href="${B}">x</a> -->`, [A, B]],
  [`<![CDATA[><a href="${A}">x</a>]]>`, [A]],
  [`<xml><a href="${A}">x</a> ${B}</xml>`, [A, B]],
  [`<svg><style><a xlink:href="${A}">x</a></style></svg><noscript><a href="${B}">x</a></noscript>`, [A, B]],
  [`<meta http-equiv="Refresh" content="0; URL='${A}'"><meta http-equiv="refresh" content="30">`, [A]],
  [`<iframe src="${A}" srcdoc="<a href=${B}>x</a>"></iframe><iframe src="about:blank"></iframe>`, [A, B]],
  [`${'<div>'.repeat(2000)}<a href="${A}">x</a>${'<b>'.repeat(2000)}${B}`, [A, B]],
])('page %#', (html, want) => expect(linksIn(html).map(({ href }) => href)).toEqual(want));

test.each([
  `<form action="${A}"><button type="button">No</button><button>Go</button></form>`,
  `<table><form action="${A}"><tr><td><input type="submit" value="Go"></td></tr></form></table>`,
  `<button form="f">Go</button><form id="f" action="${A}"></form>`,
  `<form><button formaction="${A}">Go</button></form>`,
  `<!--[if gte mso 9]><v:roundrect href="${A}"><w:anchorlock/><center>Go</center></v:roundrect><![endif]-->`,
])('%s is a button', (html) => expect(linksIn(html)).toEqual([{ href: A, text: 'Go' }]));

test('a form’s own action counts beside a button’s', () => {
  expect(linksIn(`<form action="${A}"><button formaction="${B}">Go</button></form>`)).toEqual([
    { href: A },
    { href: B, text: 'Go' },
  ]);
});

test.each([
  '<span style="color:transparent">no </span>',
  '<span style="color: rgba(0, 0, 0, 0)">no </span>',
  '<font color="#FEFEFE">no </font>',
  '<span style="background:navy;color:navy">no </span>',
  '<span style="font-size:1px !important">no </span>',
  '<span style="font-size:10%">no </span>',
  '<span style="font:0/0 a">no </span>',
  '<span style="opacity:.01">no </span>',
  '<span style="display:inline-block;max-width:0;overflow:hidden">no </span>',
  '<span style="position:absolute;left:-9999px">no </span>',
  '<style>p, .x { display: none }</style><span class="y x">no </span>',
])('%s is not part of a label', (hidden) => {
  expect(linksIn(`<a href="${A}">${hidden}yes</a>`)).toEqual([{ href: A, text: 'yes' }]);
});

test.each([
  `<table><tr><td bgcolor="#003087"><a href="${A}" style="color:#fff">Sign <b style="color:gold">in</b></a>`,
  `<div style="font-size:0"><a href="${A}" style="font-size:small">Sign <b style="font-size:14px">in</b></a>`,
  `<a href="${A}" class="button" style="color:white">Sign in</a>`,
  `<style>@media print { .x { display: none } }</style><a href="${A}">Sign <b class="x">in</b></a>`,
  `<a href="${A}"><bdo dir="rtl">ni ngiS</bdo></a>`,
])('%s is legible', (html) => expect(linksIn(html)).toEqual([{ href: A, text: 'Sign in' }]));
