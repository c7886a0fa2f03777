import { expect, test } from 'vitest';
import { analyze } from '../../src/core/analyze.ts';
import { plainText } from '../../src/present/phrase.ts';
import { failureSentence, isPublicWebAddress, lookUp } from '../../src/rules/look-up.ts';
import { english } from '../present/translate.ts';

const SHORT = 'https://bit.ly/EXAMPLE0000';
const TRACKER = 'https://click.brief.example/ls/click?upn=u001.AAAA';
const LISTED = 'https://u1.ct.sendgrid.net/ls/click?upn=u001.AAAA';
const redirect = (location) => ({ status: 302, location });

/** `reply` stands for the services. */
async function follow(href, reply, signal, context = {}) {
  const asked = [];
  const ask = async (url) => {
    asked.push(url);
    return reply(url);
  };
  const { resolved, failure } = await lookUp(href, context, ask, signal);
  const message = failure && plainText(failureSentence(english, failure));
  return { asked, message, destination: analyze(href, { resolved }).destination?.href };
}

test('asks each shortener and tracker, reads wrappers offline, and never asks the destination', async () => {
  const replies = {
    [SHORT]: redirect(`https://www.google.com/url?q=${encodeURIComponent(LISTED)}`),
    [LISTED]: redirect('//shop.example/sale'),
  };
  expect(await follow(SHORT, (url) => replies[url])).toEqual({
    asked: [SHORT, LISTED],
    message: null,
    destination: 'https://shop.example/sale',
  });
});

test('asks an unlisted forwarder only as the first hop, which the user chose', async () => {
  const reply = (url) => redirect(url === SHORT ? TRACKER : 'https://shop.example/');
  expect(await follow(SHORT, reply)).toEqual({
    asked: [SHORT],
    message: expect.stringContaining('may be the destination itself'),
    destination: TRACKER,
  });
  expect((await follow(TRACKER, reply)).asked).toEqual([TRACKER]);
  expect((await follow(SHORT, reply, undefined, { resolved: { [SHORT]: TRACKER } })).asked).toEqual([TRACKER]);
});

test.each([
  ['https://paypal.com.other.example/click.html?x=token', {}],
  ['https://click.map1ebank.com/ls/click?upn=u001.AAAA', { protect: ['maplebank.com'] }],
])('never asks %s, whose name has a warning', async (href, context) => {
  const message = expect.stringContaining('has a warning');
  expect(await follow(SHORT, () => redirect(href), undefined, context)).toMatchObject({ asked: [SHORT], message });
  expect(await follow(href, () => redirect(SHORT), undefined, context)).toMatchObject({ asked: [], message });
});

const UNENCRYPTED = SHORT.replace('https:', 'http:');

test.each([
  ['answers', () => redirect('https://shop.example/'), [SHORT]],
  ['refuses', () => ({ status: 404 }), [SHORT]],
  ['has a private address', () => 'private-address', [SHORT]],
  ['cannot be reached', () => Promise.reject(new TypeError()), [SHORT, UNENCRYPTED]],
  ['sends it back', () => redirect(UNENCRYPTED), [SHORT, UNENCRYPTED]],
])('an http link is tried by https first, where the host %s', async (_, byHttps, asked) => {
  const reply = (url) => (url === SHORT ? byHttps() : redirect('https://shop.example/'));
  expect((await follow(UNENCRYPTED, reply)).asked).toEqual(asked);
});

test('an attempt by https that gets no answer leaves time for http', async () => {
  const ask = (url, signal) =>
    url === SHORT
      ? new Promise((_, reject) => signal.addEventListener('abort', reject))
      : Promise.resolve(redirect('https://shop.example/'));
  expect(await lookUp(UNENCRYPTED, {}, ask)).toEqual({
    resolved: { [UNENCRYPTED]: 'https://shop.example/' },
    failure: null,
  });
});

test('an https link is never asked unencrypted', async () => {
  expect((await follow(SHORT, () => Promise.reject(new TypeError()))).asked).toEqual([SHORT]);
});

test('asks nobody about a plain link', async () => {
  expect((await follow('https://shop.example/', () => redirect(SHORT))).asked).toEqual([]);
});

test('sends neither the user name, the password nor the fragment', async () => {
  const { asked } = await follow('https://me:secret@bit.ly/EXAMPLE0000#part', () => redirect('https://shop.example/'));
  expect(asked).toEqual([SHORT]);
});

test.each([
  ['a refusal', () => ({ status: 403 }), 'bit.ly refused to say where the link leads (status 403)'],
  ['a page', () => ({ status: 200 }), 'bit.ly answered with a page, not a redirect'],
  ['no Location', () => redirect(undefined), 'names no readable address'],
  ['a broken Location', () => redirect('https://a b/'), 'names no readable address'],
  ['a loop', (url) => redirect(url === SHORT ? LISTED : SHORT), 'run in a circle'],
  ['being offline', () => Promise.reject(new TypeError()), 'You may be offline'],
  ['a private address', () => 'private-address', 'leads to a private address'],
  ['a local tracker', () => redirect(TRACKER.replace('example', 'internal')), 'click.brief.internal was not asked'],
])('%s has its own message', async (_, reply, message) => {
  expect((await follow(SHORT, reply)).message).toContain(message);
});

test('stops after ten hops, but can finish on the tenth', async () => {
  expect(await follow(SHORT, (url) => redirect(`${url}a`))).toMatchObject({
    asked: { length: 10 },
    message: expect.stringContaining('after 10 redirects'),
  });
  const last = `${SHORT}aaaaaaaaa`;
  expect(await follow(SHORT, (url) => redirect(url === last ? 'https://shop.example/' : `${url}a`))).toMatchObject({
    asked: { length: 10 },
    message: null,
    destination: 'https://shop.example/',
  });
});

test('says so when the time is up', async () => {
  const { message } = await follow(SHORT, () => Promise.reject(new Error()), AbortSignal.abort());
  expect(message).toContain('stopped after 10 seconds');
});

test.each([
  ['https://click.brief.example/', true],
  ['http://click.brief.example:80/', true],
  ['https://click.brief.example:8443/', false],
  ['ftp://click.brief.example/', false],
  ['http://192.0.2.1/', false],
  ['http://0xc0000201/', false],
  ['http://[2001:db8::1]/', false],
  ['http://intranet/', false],
  ['http://intranet./', false],
  ['http://printer.local./', false],
  ['http://app.localhost/', false],
  ['http://router.home.arpa/', false],
])('%s may be asked: %s', (href, isAllowed) => {
  expect(isPublicWebAddress(analyze(href).link)).toBe(isAllowed);
});
