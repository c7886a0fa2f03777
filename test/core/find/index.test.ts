import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findLinks, MAX_TEXT_LENGTH } from '../../../src/core/find/index.ts';
import { analyze } from '../../../src/core/index.ts';

const A = 'https://example.org/a';
const B = 'https://example.net/b';
const hrefs = (input) => findLinks(input).map((link) => link.href);

describe('prose', () => {
  test.each([
    ...['<>', '""', "''", '„“', '«»', '()', '[]', '{}', '「」', '（）', '【】', '``', '**', '__', '||', '‘’'].map(
      ([open, close]) => `see ${open}${A}${close}.`,
    ),
    ...[...'.,;:!?…。、，！？।؟،۔։።', '...', '?!', ').', '\u200B', '\xA0x', '\u2060.'].map((mark) => `see ${A}${mark}`),
    `\uFEFF\u200B${A}`,
    `Link:${A}`,
    `${A}👍`,
    `&lt;${A}&gt;`,
    `\x1B[34m${A}\x1B[0m`,
    'https://example.org／a',
    'hxxps://example[.]org[/]a',
    `see...${A}`,
    `here${A}`,
    `see ${A}—it is good`,
    `詳しくは${A}をご覧ください`,
    `请访问${A}了解更多`,
    `${A}에서 확인`,
    '詳しくはexample.org/aをご覧ください',
    'example.org/a',
    '//example.org/a',
    'hxxps://example[.]org/a',
    'hXXps[://]example(.)org/a',
    'https[:]//example{.}org/a',
    'example [dot] org/a',
    'ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ．ｏｒｇ／ａ',
    'ｅｘａｍｐｌｅ．ｏｒｇ／ａ',
    'ht\u200Btps://example.org/a',
    '{"url":"https:\\/\\/example.org\\/a","n":1}',
    '"say \\"https://example.org/a\\""',
    '<https://example.org/\r\n  a>',
  ])('%j', (input) => expect(hrefs(input)).toEqual([A]));

  test.each([
    'https://en.wikipedia.org/wiki/Bank_(disambiguation)',
    'https://en.wikipedia.org/wiki/Full_stop_(dot)s',
    'https://ja.wikipedia.org/wiki/JR東日本',
    'https://example.org/?a[]=1&b={2}&c=x|y&copy=1',
    'https://example.org/?q=<script>alert(1)</script>',
    `https://example.org/?to=${A},${B}`,
    `https://web.archive.org/web/2020/${A}`,
    'http://[::1]:8080/a',
    'http://intranet/a',
    'http://example.org:99999/a',
    'http://example.org:port/a',
    'http://example.org:port',
    'mailto:a@example.org?subject=Hi%20there',
    'tel:+49 30 123456',
    'URN:IANA:merit.edu:2469291',
    'data:text/html,<p>a b</p>',
    'javascript:alert("a b")',
    'blob:https://example.org/1234',
    'git+https://example.org/a.git',
    'file:///C:/a.txt',
    'zoommtg://zoom.us/join?confno=1',
    'magnet:?xt=urn:btih:abc',
  ])('%j is whole', (input) => expect(findLinks(input)).toEqual([{ href: input }]));

  test.each([
    ['go to example.org, or www.example.net.', ['https://example.org', 'https://www.example.net']],
    ['localhost:3000 and 192.168.0.1:8080/a', ['https://localhost:3000', 'https://192.168.0.1:8080/a']],
    [
      'example.co.za www.extreme網域.com 예시m.com',
      ['https://example.co.za', 'https://www.extreme網域.com', 'https://예시m.com'],
    ],
    [`${A}・${B}`, [A, B]],
    ['localhost', ['https://localhost']],
    ['hxxps://c2\\.example\\.net/a, www.example\\.org', ['https://c2.example.net/a', 'https://www.example.org']],
    ['_dmarc.example.org and\n_example.net_', ['https://_dmarc.example.org', 'https://example.net']],
    ['paul.net@example.org or anna.com@example.org', ['mailto:paul.net@example.org', 'mailto:anna.com@example.org']],
    ['log {"u":"https://www.paypal.com\\u002eevil.com\\nbye"}', ['https://www.paypal.com.evil.com']],
    ['saw https://p\\u0430ypal.com/a', ['https://pаypal.com/a']],
    [`x <!-- ${A} --> <script> ${B} </script>`, [A, B]],
    [`1 <a href="${A}">\n2 ${B}\n3 </a>`, [A, B]],
    ['[::1]:80', ['https://[::1]:80']],
    ['bäcker.de пример.рф 日本語.jp', ['https://bäcker.de', 'https://пример.рф', 'https://日本語.jp']],
    ['example.jpとexample.comです', ['https://example.jp', 'https://example.com']],
    ['https://example.jpをご覧ください。', ['https://example.jp']],
    ['詳細はhttps://example.jp、またはinfo@example.jpへ', ['https://example.jp', 'mailto:info@example.jp']],
    ["(https://example.org) is https://example.net's", ['https://example.org', 'https://example.net']],
    [`${A},${B}`, [A, B]],
    [`https://example.org;${B}`, ['https://example.org', B]],
    ['"https://example.org","a@example.net"', ['https://example.org', 'mailto:a@example.net']],
    ['evil[.]zip 10[.]0[.]0[.]1', ['https://evil.zip', 'https://10.0.0.1']],
    ["Mail:vor.name+x@example.org, o'brien@example.ie", ['mailto:vor.name+x@example.org', "mailto:o'brien@example.ie"]],
    ['a[at]example[.]org b [@] example.org', ['mailto:a@example.org', 'mailto:b@example.org']],
    ['user:secret@example.org/a', ['https://user:secret@example.org/a']],
  ])('%j', (input, want) => expect(hrefs(input)).toEqual(want));

  test.each([
    'e.g. i.e. z.B. U.S.A. Ph.D. B.Sc 3 p.m. etc.',
    'README.md setup.py main.rs:12 report.pdf photos.zip index.html Node.js src/a.cc C:\\a\\b.com',
    'version 1.2.3.4, v1.2.3, 3.14, 25.12.2026, 12:30, 999.1.1.1',
    'The end.It goes on. Note:this, data: 5, JavaScript: a guide, https:// and @name.de',
    'ASP.NET on localhost calls user.id()',
    '',
  ])('%j holds no link', (input) => expect(findLinks(input)).toEqual([]));
});

describe('a trick survives', () => {
  const TRICKS = [
    'www.paypal.com@evil.com/a',
    'paypal.com@evil.com',
    'www.paypal.com:443@evil.com',
    'paypal.com∕login@evil.com',
    'paypal.com／login@evil.com/',
    'ｐａｙｐａｌ．ｃｏｍ／ｌｏｇｉｎ@evil.com/',
    'paypal.com%2Flogin@evil.com',
    `www.paypal.com${'-'.repeat(5000)}@evil.com`,
    'www.paypal.com@a@evil.com',
    'paypal.com∕login.evil.com',
    'paypal.comノlogin.evil.com',
    'paypal.com。evil.com',
    'evil.com\\@paypal.com',
    'evil.com\\.paypal.com',
    'pаypal.com',
    'pay一pal.com',
    'pay\u200Bpal.com',
    'pay\uFEFFpal.c\xADom',
    'evil.com/\u202Efdp.exe',
    '0x7f.0.0.1/a',
    '2130706433/login',
  ];
  const WITH_SCHEME = [
    'paypal.com,x@evil.com',
    'paypal.com(login)"@evil.com',
    'paypal.com、ログイン@evil.com',
    "paypal.com'.evil.com",
    'paypal.com&a=1.evil.com',
    'paypal.com／login.evil.com',
    'ｐａｙｐａｌ.com',
    '%65vil.com',
    'paypal.com\u2003\u2003@evil.com',
    '0177.1',
  ];
  test.each(TRICKS)('without a scheme: %j', (link) => expect(hrefs(`Open ${link} now`)).toEqual([`https://${link}`]));
  test.each([...TRICKS, ...WITH_SCHEME])('with one: %j', (link) => {
    for (const input of [
      'Open https://§ now',
      '[a](https://§)',
      "<a href='https://§'>a</a>".replaceAll("'", link.includes('"') ? "'" : '"'),
    ]) {
      expect(hrefs(input.replace('§', link))).toEqual([`https://${link}`]);
    }
  });
  test('with backslashes for slashes', () => expect(hrefs('https:\\\\evil.com\\a')).toEqual(['https:\\\\evil.com\\a']));
});

describe('labels', () => {
  test.each([
    [`[our site](${A} "a title")`, 'our site'],
    [`[a [b] c](<${A}>)`, 'a [b] c'],
    [`[**${B}**](${A})`, B],
    [`[a\\]b](${A})`, 'a]b'],
    [`See [this][1].\n\n[1]: ${A} "title"`, 'this'],
    [`See [This].\n\n[this]: <${A}>`, 'This'],
    ['[a](example.org/a)', 'a'],
    [`www.paypal.com<${A}>`, 'www.paypal.com'],
    [`Go to ${B} <${A}> now`, B],
    [`${B}\r\n<${A}>`, B],
    [`> Sign in\n> <${A}>`, 'Sign in'],
    [`Open \u202E${A}`, `\u202E${A}`],
    [`Dear customer,<br><a\nhref="${A}"><b>${B}</b></a>`, B],
    [`Hello. Sign in<${A}>`, 'Sign in'],
    [`<${A}|www.paypal.com login>`, 'www.paypal.com login'],
    [`<A\nHREF=${A}>${B}</A>`, B],
    ['<a href="https&#58;//example.org/&#x61;">a&nbsp;&amp;\n b</a>', 'a & b'],
    [`<a href="${A}" href="${B}"><b>pay</b><span style="display: none">x<span>y</span>z</span>pal</a>`, 'paypal'],
    [`<a href="${A}"><i style="font-size:0">x<b style="font-size:9px">shown</b></i></a>`, 'shown'],
    ['<a href="a">x</a><base href="https://example.org/b"><base href="https://example.net/">', 'x'],
    [`<!-- <a href="${B}">b</a> --><script>"${B}"</script><style>a{b:url(${B})}</style><a href="${A}">x`, 'x'],
    [`<!--[if mso]><a href="${A}">x</a><![endif]-->`, 'x'],
    [
      'Version:1.0\r\nStartHTML:0001\r\nSourceURL:https://example.org/\r\n<html xmlns:o="urn:schemas-microsoft-com:office">' +
        '<!--StartFragment--><p class=MsoNormal><a\r\nhref="a"><span>x</span></a><o:p></o:p></p>',
      'x',
    ],
  ])('%j', (input, text) => expect(findLinks(input)).toEqual([{ href: A, text }]));

  test.each([
    [`[![logo](${B})](${A})`, 'logo'],
    [`<a href="${A}"><img src="${B}" alt="PayPal"></a>`, 'PayPal'],
    [`<map><area href="${A}" alt="North"></map>`, 'North'],
  ])('%j is a picture’s description', (input, text) =>
    expect(findLinks(input)).toEqual([{ href: A, text, isAlt: true }]),
  );

  test.each([
    ['[a](https://example.org/a_(b)?c=1&amp;d=\\_)', ['https://example.org/a_(b)?c=1&d=_']],
    [`<${A}> <${B}>`, [A, B]],
    [`<p>${A}</p><p>then <${B}></p>`, [A, B]],
    [`[a](${A}) <a href="${B}">b</a> ${A}`, [A, B, A]],
    ['<p>https://example.org/?a=1&amp;b=2&copy=3</p>', ['https://example.org/?a=1&b=2&copy=3']],
    [`a <script> tag, then ${A}`, [A]],
    [`a <!-- mark, then ${A}`, [A]],
    ['<a href="#top">a</a><a href="/b">b</a><a name=c>c</a>', []],
  ])('%j', (input, want) => expect(hrefs(input)).toEqual(want));
});

describe('bad input', () => {
  test('what is not text holds no link', () => expect([null, undefined, 1].flatMap(findLinks)).toEqual([]));

  test('text past the limit is refused with the reason', () => {
    const links = findLinks('a '.repeat(MAX_TEXT_LENGTH));
    expect(links.map(({ href }) => analyze(href).problem)).toEqual(['too-long']);
  });

  test('a huge base is not repeated without end', () => {
    const links = hrefs(`<base href="${A}${'a'.repeat(1e6)}/">${'<a href=b>'.repeat(1e4)}`);
    expect([links.length, links[0].slice(-3), links.at(-1)]).toEqual([1e4, 'a/b', 'b']);
  });

  const BITS = [
    ...'[]()<>"\'\\/@.:%&#|!\n あ。／ａ\u200B\uD800',
    'http://',
    'a.com',
    '<a href=',
    '</a>',
    '<!--',
    '[.]',
    'data:,',
  ];

  test('any text gives links that are not empty', () => {
    const text = fc.array(fc.constantFrom(...BITS), { maxLength: 30 }).map((bits) => bits.join(''));
    fc.assert(
      fc.property(text, (input) => findLinks(input).every((link) => link.href !== '' && link.text !== '')),
      { seed: 1, numRuns: 5000 },
    );
  });

  test('4 MB of Cyrillic is no trouble', () => expect(hrefs(`${'я'.repeat(4e6)} ${A}`)).toEqual([A]));

  test.each(['a.', '@', '%', '[', '[](', '<b>', 'あ', 'a:', ' '])('a link is found after 2 MB of %j', (bit) => {
    expect(hrefs(`${bit.repeat(2e6 / bit.length)}\n\n${A}`).at(-1)).toBe(A);
  });
});
