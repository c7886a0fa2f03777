// What version 1.0.0 made public. Later versions may add to it, but nothing here may change.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { importSettings } from '../src/settings/file.ts';

// The built package, by its own name.
const { analyze, findLinks } = await import('whereto');

const HONEST = 'https://example.org/';
const DECEPTIVE = 'https://www.paypal.com@example.net/';

describe('the library', () => {
  test('exports its types', () => {
    const declarations = fs.readFileSync('dist/lib/types/core/index.d.ts', 'utf8');
    const types = 'Address Content Context Finding FoundLink Hidden Parameter Problem Report Severity Verdict Wrapper';
    expect(declarations.match(/\w+/g)).toEqual(expect.arrayContaining(types.split(' ')));
  });

  test('explain has an entry point of its own', async () => {
    const { explain } = await import('whereto/explain');
    expect(JSON.stringify(explain(analyze(DECEPTIVE), 'de'))).toContain('example.net');
  });

  test('findLinks gives href and text', () => {
    expect(findLinks(`[Shop](${HONEST})`)).toMatchObject([{ href: HONEST, text: 'Shop' }]);
  });

  test('a report and its addresses have their fields', () => {
    const address = {
      href: 'https://ann@www.xn--bcker-gra.de:8443/a;id=7?q=%C3%BC#top',
      scheme: 'https',
      user: 'ann',
      host: 'www.xn--bcker-gra.de',
      hostKey: 'www.xn--bcker-gra.de',
      hostUnicode: 'www.bäcker.de',
      site: 'xn--bcker-gra.de',
      siteUnicode: 'bäcker.de',
      suffix: 'de',
      isTenant: false,
      isIp: false,
      port: 8443,
      defaultPort: 443,
      path: '/a;id=7',
      pathParams: [{ name: 'id', value: '7' }],
      query: [{ name: 'q', value: 'ü' }],
      fragment: 'top',
      content: null,
    };
    expect(analyze(address.href)).toMatchObject({
      verdict: 'clear',
      link: address,
      destination: address,
      findings: [{ id: 'credentials', severity: 'note' }],
      wrappers: [],
      hidden: null,
      problem: null,
    });
  });

  test('a wrapper and a finding have their fields', () => {
    expect(analyze('https://bit.ly/x')).toMatchObject({
      destination: null,
      wrappers: [{ name: expect.any(String), role: 'shortener', address: { host: 'bit.ly' }, privateParams: [] }],
      hidden: { reason: 'opaque', claim: null },
    });
    expect(analyze(`https://www.google.com/url?q=${DECEPTIVE}`)).toMatchObject({
      verdict: 'danger',
      wrappers: [{ role: 'redirect' }],
      findings: [
        {
          severity: 'danger',
          hop: 1,
          site: 'example.net',
          reference: 'paypal.com',
          imitated: 'paypal.com',
          marks: [{ part: 'user', start: 0, end: 14 }],
        },
      ],
    });
  });

  test.for([
    [
      'mailto:a@example.org?cc=b@example.org',
      { kind: 'mail', recipients: ['a@example.org'], copies: ['b@example.org'] },
    ],
    ['tel:+15550100', { kind: 'number', number: '+15550100' }],
    ['urn:isbn:123', { kind: 'urn', namespace: 'isbn', name: '123' }],
    ['data:text/plain,abc', { kind: 'data', mediaType: 'text/plain', bytes: 3 }],
    ['blob:https://example.org/1', { kind: 'blob', origin: 'https://example.org' }],
    ['javascript:go()', { kind: 'script', source: 'go()' }],
    ['news:comp.lang', { kind: 'news', name: 'comp.lang', isArticle: false }],
    ['about:blank', { kind: 'other', text: 'blank' }],
  ])('the content of %s', ([href, content]) => {
    expect(analyze(href).link.content).toMatchObject(content);
  });

  test.for([
    ['empty', ''],
    ['too-long', HONEST + 'a'.repeat(2 ** 21)],
    ['relative', '/a'],
    ['no-host', 'https://'],
    ['bad-host', 'https://a^b/'],
    ['bad-port', 'https://example.org:99999/'],
  ])('the problem %s', ([problem, href]) => {
    expect(analyze(href)).toMatchObject({ verdict: 'invalid', link: null, problem });
  });

  test.for([
    ['site-as-user', DECEPTIVE, { bait: 'www.paypal.com' }],
    ['credentials', 'https://paypal@example.net', { isMisleading: true }],
    ['embedded-site', 'https://apple.com.example.net', { bait: 'apple.com', form: 'dots' }],
    [
      'homograph',
      'https://p\u0430ypal.com',
      { kind: 'mixed', character: '\u0430', script: 'cyrillic', twin: 'a', isInSite: true },
    ],
    ['look-alike', 'https://paypa1.com', { bait: 'paypa1', start: 5, end: 6, original: 'l', kind: 'letters' }],
    ['bait-word', 'https://paypal-login.net', { bait: 'paypal-login' }],
    [
      'text-mismatch',
      'https://example.net',
      { isGuarded: true, isFullUrl: true, goes: 'elsewhere' },
      { text: 'https://www.paypal.com/' },
    ],
    ['mail-mismatch', 'mailto:x@example.net', { recipient: 'example.net', isRelated: false }, { text: 'a@paypal.com' }],
    ['disguised-ip', 'http://3405803783/', { bait: '3405803783', address: '203.0.113.7' }],
    ['direction-override', 'https://example.net/%E2%80%AEfdp.exe', { character: '\u202e', ending: 'exe' }],
    ['disguised-program', 'https://example.net/invoice.pdf.exe', { shown: 'pdf', ending: 'exe' }],
    ['data-page', 'data:text/html,<h1>Hi</h1>', {}],
    ['brand-claim', HONEST, { brand: 'PayPal', place: 'text', goes: 'elsewhere' }, { text: 'Sign in to PayPal' }],
    ['page-claim', HONEST, { brand: 'PayPal', place: 'title' }, { asking: { secret: 'password', title: 'PayPal' } }],
    ['odd-place', `${HONEST}.well-known/a/`, {}, { asking: { secret: 'password' } }],
  ])('the finding %s', ([id, href, fields, context]) => {
    expect(analyze(href, context).findings).toContainEqual(expect.objectContaining({ id, ...fields }));
  });

  test.for([
    ['page', 'a', { page: HONEST }, { link: { href: `${HONEST}a` } }],
    ['base', 'a', { page: HONEST, base: '/b/' }, { link: { href: `${HONEST}b/a` } }],
    ['charset', `${HONEST}?q=%E0`, { charset: 'windows-1251' }, { link: { query: [{ value: '\u0430' }] } }],
    ['protect', 'https://lurnenwerk.org', { protect: ['lumenwerk.org'] }, { findings: [{ id: 'look-alike' }] }],
    ['trusted', DECEPTIVE, { trusted: ['example.net'] }, { verdict: 'clear' }],
    ['written', 'http://203.0.113.7/', { written: 'http://3405803783/' }, { findings: [{ id: 'disguised-ip' }] }],
    ['download', HONEST, { page: HONEST, download: 'a.pdf.exe' }, { findings: [{ id: 'disguised-program' }] }],
  ])('the context’s %s', ([, href, context, report]) => {
    expect(analyze(href, context)).toMatchObject(report);
  });
});

describe('the command', () => {
  const { bin, version } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  const whereto = (args, input = '') =>
    spawnSync(process.execPath, [bin.whereto, ...args], { input, env: {}, encoding: 'utf8' });

  test.for([
    [[HONEST], 0, 'example.org'],
    [['https://paypa1.com'], 0, 'paypal.com'],
    [[DECEPTIVE], 1, 'example.net'],
    [['--file', '-', '--full'], 0, 'shop.example'],
    [['-f', '-', '--brief'], 0, 'shop.example'],
    [[HONEST, '--text', 'https://www.paypal.com/'], 1, 'paypal.com'],
    [['./a', '--page', HONEST], 0, `${HONEST}a`],
    [['https://lurnenwerk.org', '--protect', 'example.com,lumenwerk.org'], 0, 'lumenwerk.org'],
    [['https://ann:hunter2@example.org', '--reveal'], 0, 'hunter2'],
    [['--by-message', '--json', '--file', '-'], 0, '"verdict":"clear"'],
    [['--help'], 0, '--protect'],
    [['-h'], 0, '--protect'],
    [['--version'], 0, version],
    [['-v'], 0, version],
    [['--no-such-flag'], 2, ''],
    [['--file', 'no-such-file'], 2, ''],
    [['--file', 'no-such-file', DECEPTIVE], 1, 'example.net'],
    [['https://example.org:99999/'], 2, ''],
  ])('%j exits with %i', ([args, status, output]) => {
    expect(whereto(args, 'https://shop.example/')).toMatchObject({ status, stdout: expect.stringContaining(output) });
  });

  test('--json prints the library’s report of each link on standard input, one a line', () => {
    const lines = whereto(['--json'], `${HONEST}\n${DECEPTIVE}\n`).stdout.trim().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([analyze(HONEST), analyze(DECEPTIVE)]);
  });
});

describe('settings', () => {
  test('a file of format 1 opens whole', () => {
    const settings = {
      showCard: 'warnings',
      cardDelay: 1000,
      guard: false,
      pausedSites: ['news.example', 'intranet'],
      protectedSites: ['xn--bcker-gra.de'],
      trustedHosts: ['login.shop.example'],
    };
    const file = Buffer.from(JSON.stringify({ version: 1, ...settings }));
    expect(importSettings(file)).toMatchObject({ settings, faults: [] });
  });

  test('the policy keys keep their types', () => {
    const SWITCHES =
      'guard holdCautions checkArrivals allowLookUp nameSite rememberSignIns allowExemptions allowGoingOn showWelcome'.split(
        ' ',
      );
    const list = { type: 'array', items: { type: 'string' } };
    expect(JSON.parse(fs.readFileSync('dist/chrome/policy-schema.json', 'utf8')).properties).toMatchObject({
      showCard: { type: 'string', enum: expect.arrayContaining(['all', 'leaving', 'warnings', 'never']) },
      cardDelay: { type: 'integer', minimum: 0, maximum: 5000 },
      ...Object.fromEntries(SWITCHES.map((key) => [key, { type: 'boolean' }])),
      pausedSites: list,
      protectedSites: list,
      trustedHosts: list,
    });
  });
});
