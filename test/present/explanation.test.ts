import { expect, test } from 'vitest';
import { plainText } from '../../src/present/phrase.ts';
import { views } from './explain.ts';

function rowsOf(href, context) {
  const { hops, origin } = views(href, context).explanation;
  return [...hops.at(-1).sections, ...(origin ? [origin] : [])].flatMap(({ rows }) => rows);
}

const lineOf = ({ label, value, tag, notes }) =>
  [plainText(label), plainText(value), ...(tag ? [`[${tag}]`] : []), ...notes.map(plainText)].join(' | ');
const table = (href, context) => rowsOf(href, context).map(lineOf).join('\n');

test.each([
  ['http://a.example/', /Scheme \| http \| \[not encrypted\] \| A web page\. \| The connection is not encrypted/],
  ['https://a.example/', /Scheme \| https \| A web page, over an encrypted/],
  ['ftp://a.example/pub/', /\[not encrypted\].*file server[\s\S]*Port \| 21 \| .*default for ftp/],
  ['gopher://a.example/1/docs', /Gopher[\s\S]*Port \| 70/],
  ['wais://a.example/db?x', /WAIS[\s\S]*Port \| 210/],
  ['news:comp.lang.c', /Usenet[\s\S]*Newsgroup \| comp\.lang\.c/],
  ['nntp://a.example/comp.lang.c/42', /Usenet[\s\S]*Port \| 119/],
  ['telnet://guest@a.example', /terminal[\s\S]*User name \| guest[\s\S]*Port \| 23/],
  ['ssh://git@a.example:2222/r.git', /Port \| 2222 \| .*default for ssh is 22/],
  ['wss://a.example/live', /encrypted WebSocket[\s\S]*GET \/live HTTP/],
  ['file:///home/moon.jpg', /this computer[\s\S]*Folder \| home\nFile \| moon\.jpg/],
  ['tel:+1-555-0100;ext=7', /Number \| \+1-555-0100\next \| 7/],
  ['javascript:a?b:c#d', /Script \| a\?b:c#d$/],
  ['data:text/html;base64,PGgxPkhpPC9oMT4=', /Media type \| text\/html.*\nSize \| 11 bytes/],
  ['data:,a%20b', /text\/plain.*\nSize \| 3 bytes/],
  ['blob:https://a.example/1-2', /Origin \| https:\/\/a\.example \|/],
  ['zoommtg://zoom.example/join', /Opens another program[\s\S]*Host \| zoom\.example \| The program/],
  ['URN:IANA:merit.edu:2469291', /without saying where[\s\S]*Namespace \| IANA .*\nName \| merit\.edu:2469291/],
  [
    'mailto:a@b.example?to=c@d.example&CC=e@f.example&bcc=g@h.example&subject=1+1&body=Hi%0Ayou',
    /To \| a@b\.example, c@d\.example\nCc \| e@f.*\nBcc \| g@h.*\nSubject \| 1\+1\nBody \| Hi\\nyou/,
  ],
  ['http://name;word@a.example/', /User name \| name .*\nPassword \| •+ \| Written after a semicolon/],
  [
    'https://www.nao.ac.jp/',
    /Site \| nao\.ac\.jp.*\nSubdomain \| www.*\nSuffix \| \.ac\.jp \| .*universities.*\n.*Japan/,
  ],
  ['https://shop.co.uk/', /\.co\.uk \| Meant for companies.*\n.*United Kingdom/],
  ['https://nasa.gov/', /\.gov \| A generic domain.*government/],
  ['https://пример.рф/', /Russia.*\nUnicode \| пример\.рф.*\nASCII \| xn--e1afmkfd\.xn--p1ai/],
  ['https://tenant.github.io/', /Site \| tenant\.github\.io \| .*shared hosting of github\.io/],
  ['http://printer.local/', /private networks only/],
  ['http://intranet/', /Host \| intranet \| A name without/],
  ['http://app.localhost/', /app\.localhost \| This computer/],
  ['http://127.8.0.1/', /IPv4 address .* This computer/],
  ['http://172.31.0.1/', /private network/],
  ['http://172.32.0.1/', /on the internet/],
  ['http://[::1]/', /IPv6 address .* This computer/],
  ['http://[fd12::1]/', /private network/],
  ['http://[fd::1]/', /on the internet/],
  ['http://[::ffff:192.168.0.1]/', /private network/],
  ['http://a.example/~dupont/', /Personal folder \| dupont.*\nFile \| the server’s default page/],
  ['http://a.example/a%2Fb/c;id=8079', /Folder \| a\/b\nFile \| c\nid \| 8079 \| A parameter inside the path/],
  ['http://a.example/?a=1&a=2&b=&q=x+y', /a \| 1\na \| 2\nb \| \(empty\)\nq \| x y \| Words joined/],
  ['http://a.example/?utm_source=x', /utm_source \| x \| \[tracking\]/],
  ['http://a.example/?u=jo%40b.example', /jo@b\.example \| Holds an e-mail address/],
  ['http://a.example/#am9AYi5leGFtcGxl', /Holds an e-mail address/],
  ['http://a.example/login?next=https%3A%2F%2Fb.example%2F', /Mentions b\.example/],
  ['http://a.de/?name=M%FCller', /Müller \| Not UTF-8\. Read as Windows-1252, which is a guess/],
  ['http://a.example/#top:~:text=pre-,one%2C,two,-post', /Place \| top.*\nHighlight \| one, … two \|/],
  ['http://a.example/#/a?b=1', /App route \| \/a .*\nb \| 1/],
  ['http://u:p@a.example:81/a%20b?c#d', /GET \/a%20b\?c HTTP\/1\.1\nHeader \| Host: a\.example:81$/],
])('%s is explained', (href, expected) => {
  expect(table(href)).toMatch(expected);
});

test.each([
  ['../up.html', undefined, /As written \| \.\.\/up\.html \| .*up one folder\.\nResolved \| https:\/\/a\.example\/up/],
  ['//b.example/', undefined, /keeps the page’s scheme/],
  ['/top', undefined, /top of the same host/],
  ['./here', 'https://b.example/c/', /Base \| https:\/\/b\.example\/c\/.*\nResolved \| https:\/\/b\.example\/c\/here/],
])('the relative link %s is shown as written and as resolved', (href, base, expected) => {
  expect(table(href, { page: 'https://a.example/dir/page', base })).toMatch(expected);
});

test('a complete link is not called relative', () => {
  expect(table('https://b.example/', { page: 'https://a.example/' })).not.toContain('As written');
});

test('a value keeps its raw form, can be opened as a link, and is laid out if it is JSON', () => {
  const json = '{"id":12345678901234567890,"a":[],"b":["x,y"]}';
  const rows = rowsOf(`https://a.example/?to=https%3A%2F%2Fb.example%2F&j=${encodeURIComponent(json)}`);
  const [to, j] = ['to', 'j'].map((name) => rows.find(({ label }) => plainText(label) === name));
  expect([plainText(to.raw), to.link, to.copy]).toEqual([
    'https%3A%2F%2Fb.example%2F',
    'https://b.example/',
    'https://b.example/',
  ]);
  expect(j.json.map(plainText)).toEqual([
    '{',
    '  "id": 12345678901234567890,',
    '  "a": [],',
    '  "b": [',
    '    "x,y"',
    '  ]',
    '}',
  ]);
});

test('the coloured parts make up the address', () => {
  const [{ address }] = views('https://jo@www.bäcker.de:81/ä%2Fb?c=%20#d').explanation.hops;
  expect(address.map(({ part, text }) => `${part} ${plainText(text)}`)).toEqual([
    'scheme https://',
    'user jo@',
    'host www.bäcker.de',
    'port :81',
    'path /ä%2Fb',
    'query ?c=%20',
    'fragment #d',
  ]);
});

test('a long list shows its first rows and counts the rest', () => {
  const { sections } = views(`https://a.example/?${'a=1&'.repeat(5050)}`).explanation.hops[0];
  expect(sections.find(({ part }) => part === 'query')).toMatchObject({ rows: { length: 50 }, more: 'and 5,000 more' });
});

test('the first screen has the text and each part in a line, with the whole host', () => {
  const [lines] = views('http://jo@www.a.example:8080/a?name=mueller#kapitel', { text: 'Read more' }).overviews;
  expect(lines.map(({ label, value }) => `${label}: ${plainText(value)}`)).toEqual([
    'Link text: Read more',
    'Sign-in: jo',
    'Host: www.a.example',
    'Port: 8080 (usually 80)',
    'Path: /a',
    'Query: name = mueller',
    'Fragment: kapitel',
    'Scheme: http',
  ]);
});

const readingOf = (value) =>
  rowsOf(`https://a.example/?v=${value}`).find(({ label }) => plainText(label) === 'v').reading;

test.each([
  ['R3LDvMOfZSBhdXMgS8O2bG4=', 'base64', /^Grüße aus Köln$/],
  ['aHR0cHM6Ly9iLmV4YW1wbGUv', 'base64', /^https:\/\/b\.example\/$/],
  ['eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJqbyJ9.c2ln', 'JWT', /"alg": "HS256".*"sub": "jo"/],
  ['1700000000', 'time', /November 1[45], 2023/],
  ['1700000000000', 'time', /November 1[45], 2023/],
])('%s offers its reading as %s', (value, kind, expected) => {
  const { offer, lines } = readingOf(value);
  expect(offer).toContain(kind);
  expect(lines.map(plainText).join('')).toMatch(expected);
});

test.each(['newsletter', 'homepage', '12345678', '9780306406157', 'a1b2c3d4e5f6a7b8'])(
  '%s offers no reading',
  (value) => {
    expect(readingOf(value)).toBeUndefined();
  },
);
