import { expect, test } from 'vitest';
import { analyze } from '../../../src/core/analyze.ts';
import { findLinks, findLinksInPart, newDocumentState } from '../../../src/core/find/index.ts';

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

const framed = (html) => `<iframe srcdoc="${html.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"></iframe>`;

function stateAfter(html) {
  const state = newDocumentState('html');
  findLinksInPart(html, state);
  return state;
}

// As measured in Chromium 156 and Firefox 153.
test.each([
  ...['xmp', 'style', 'noembed', 'iframe'].map((tag) => [
    `<select><${tag}></select><!--</${tag}></select><a href="${A}">x</a>`,
    [A],
  ]),
  [`<select><svg><style></select><a href="${A}">x</a>`, [A]],
  [`<select><base href="${A}"></select><a href="a">x</a>`, [A]],
  [`<select><option>a<option>b</select><input><a href="${A}">x</a>`, [A]],
])('%s is parsed as browsers now do', (html, want) => expect(linksIn(html).map(({ href }) => href)).toEqual(want));

test.each([
  [`window.location.href = "${A}";`, [A]],
  [`if (x) top.location='${A}'; else location.replace( "${B}" )`, [A, B]],
  [`window['location']["assign"](\`${A}\`)`, [A]],
  [`setTimeout("document.location='${A}'", 9)`, [A]],
  [String.raw`location = "\x68ttps:\/\/\u0065xample.\u{6f}rg/\141"`, [A]],
  [`var next = "${A}", logo = "${B}"; location.href = next;`, [A]],
  [`location = "${A}#" + mail; location = \`${B}?\${mail}\``, [`${A}#`, `${B}?`]],
  ['location = "https://example.org" + rest; location = atob("aHR0")', []],
  [`event.location = "${A}"; const location = "${A}"; if (location.href == "${A}") geolocation = "${A}"`, []],
])('the script %s', (script, want) => {
  expect(linksIn(`<script>${script}</script>`)).toEqual(want.map((href) => ({ href })));
});

test('event handlers are read as scripts', () => {
  const html = `<body onload="location='${A}'">See ${B}<button type=button onclick="location.href=&quot;${A}&quot;">Go`;
  expect(linksIn(html)).toEqual([{ href: A }, { href: B }, { href: A, text: 'Go' }]);
  expect([...stateAfter('<img onerror="eval(x)">').leftOut]).toEqual(['scripts']);
});

test.each([
  [`<form action="${A}"><input type=PASSWORD><button>Go</button></form><form action="${B}"><input></form>`, [A]],
  [`<form action="${A}"><input type=password><button formaction="${B}">Go</button></form>`, [A, B]],
  [`<input type=password form=f><form id=f action="${A}"></form>`, [A]],
  [`<iframe srcdoc="<form action=${A}><input type=password>"></iframe>`, [A]],
  ['<form><input type=password></form>', [null]],
  [`<input type=password><form action="${A}"><input></form>`, [null]],
  [`<form action="${A}"><input name=q></form>`, []],
])('%s sends a password to %j', (html, want) => expect([...stateAfter(html).passwordTargets]).toEqual(want));

test.each([
  ['unclosed fonts', Array.from({ length: 150_000 }, (_, size) => `<p><font size=${size}>x</p>`).join('')],
  ['nested anchors', '<a href=#><object>'.repeat(222_000)],
  ['too many elements', '<br>'.repeat(300_000)],
  ['a select that ends early', '<select><select><svg></select><style>'],
  ['pages in pages', framed(framed(framed(framed('x'))))],
])('%s: what was not read is never clear', (_, markup) => {
  const links = linksIn(`<a href="${A}">x</a>${markup}`);
  expect(links.map(({ href }) => analyze(href, { page: B }).verdict)).toEqual(['clear', 'invalid']);
});
