import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findLinks } from '../../src/core/index.ts';
import { whereto } from '../cli/whereto.ts';
import { stringsIn, views } from './explain.ts';

test.each([
  ['admin:Hunter2xq@192.0.2.1', 'https://admin:Hunter2xq@192.0.2.1'],
  ['(jo:a#b@files.example.org/a).', 'https://jo:a#b@files.example.org/a'],
  ['see https://jo:Hunter2xq!#@files.example.org/q3, today', 'https://jo:Hunter2xq!#@files.example.org/q3'],
  ['see https://DOMAIN\\jo:a)b@files.example.org today', 'https://DOMAIN\\jo:a)b@files.example.org'],
  ['Support:help@example.org', 'mailto:help@example.org'],
  ['id:12,email:jo@example.org', 'mailto:jo@example.org'],
  ['Visit:example.net/#jo@example.org', 'https://example.net/#jo@example.org'],
])('%s holds the one link %s', (text, href) => expect(findLinks(text).map((link) => link.href)).toEqual([href]));

test.each([
  ['{"a":"https://jo:x@example.org/a","b":"jo@example.net"}', ['https://jo:x@example.org/a', 'mailto:jo@example.net']],
  ['"http://intranet:8080","jo@example.net"', ['http://intranet:8080', 'mailto:jo@example.net']],
  ['npm:react@18.2.0/index.js image:alpine@sha256:12ab', []],
])('a login swallows nothing of %s', (text, hrefs) => expect(findLinks(text).map(({ href }) => href)).toEqual(hrefs));

test.each(['http://intranet/find?mail=jo@example.org', 'https://example.org:8080/users/jo@example.net'])(
  '%s holds no password',
  (href) => expect(stringsIn(views(href).explanation).join('')).not.toContain('•'),
);

// Two words with punctuation around them, so that half a password counts too. An @ comes last: what follows an earlier
// one may be the host that a browser opens, and that is always shown.
const WORDS = /Zq7k|Xv9w/i;
const marks = fc.string({ unit: fc.constantFrom(...'!"#$%&\'()*+,-./:;<=>?[\\]^_`{|}~1'), maxLength: 2 });
const password = fc
  .tuple(marks, marks, marks, fc.constantFrom('', '', '@'))
  .map(([before, between, after, at]) => `${before}Zq7k${between}Xv9w${after}${at}`)
  .filter((text) => !text.startsWith('//'));
const pasted = fc
  .tuple(
    fc.constantFrom('', 'see ', 'Login ('),
    fc.constantFrom('https://', 'https://', 'ftp://', 'postgres://', ''),
    fc.constantFrom('jo', 'admin', 'jo.doe', 'DOMAIN\\jo', 'jo@corp.example'),
    password,
    fc.constantFrom('192.0.2.1', 'files.example.org', 'files.example.org:8443/a?b=1', 'nas/share'),
  )
  // `jo@corp.example:11/a@b` is an ordinary link to corp.example.
  .filter(
    ([, , user, secret]) =>
      !(user.includes('.') && /^\d*[/\\?#]/.test(secret) && (user.includes('@') || /^\d\d/.test(secret))),
  )
  .map(([before, scheme, user, secret, host]) => `${before}${scheme}${user}:${secret}@${host}${before && ' today'}`);

test('no part of a pasted password is in a card, the popup or a report', () => {
  const isMasked = (text) => {
    const links = [...findLinks(text), { href: 'https://example.org/', text }];
    const shown = links.map(({ href, text }) => ({ ...views(href, { text }), report: null }));
    expect(stringsIn(shown, 'secret').filter((each) => WORDS.test(each))).toEqual([]);
  };
  fc.assert(fc.property(pasted, isMasked), { seed: 2026, numRuns: 200 });
});

test('nor in what the command prints', async () => {
  const isMasked = async (text, flag, isArgument) => {
    const { stdout, stderr } = await (isArgument
      ? whereto([flag, text])
      : whereto([flag], { input: `Hello\n${text}` }));
    expect(stdout + stderr).not.toMatch(WORDS);
  };
  const flag = fc.constantFrom('--full', '--brief', '--csv');
  await fc.assert(fc.asyncProperty(pasted, flag, fc.boolean(), isMasked), { seed: 2026, numRuns: 150 });
});
