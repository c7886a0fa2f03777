import dns from 'node:dns';
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import tls from 'node:tls';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { reports, whereto } from './whereto.ts';

const SHORT = 'http://bit.ly/EXAMPLE0000';
const GONE = 'http://bit.ly/EXAMPLE0001';
const TRACKER = 'http://u1.ct.sendgrid.net/ls/click?upn=u001.AAAA';
const TO_UNLISTED = 'http://bit.ly/EXAMPLE0002';
const TO_UNICODE = 'http://bit.ly/EXAMPLE0003';
const REDIRECTS = {
  [SHORT]: TRACKER,
  [TRACKER]: 'http://www.paypal.com@other.example/',
  [TO_UNLISTED]: 'http://click.brief.example/ls/click?upn=u001.AAAA',
  [TO_UNICODE]: Buffer.from('http://bücher.example/ä').toString('latin1'),
};

let requests = [];
const server = http.createServer(({ url, headers }, response) => {
  const asked = `http://${headers.host}${url}`;
  requests.push({ asked, headers });
  const location = REDIRECTS[asked];
  response.writeHead(location ? 302 : 404, { 'set-cookie': 'visitor=1', ...(location && { location }) }).end();
});
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close());

/** Every connection goes to the test's server. With `isResolved` its name is first looked up, as the command would. */
function connectToServer(isResolved) {
  const connect = (options) =>
    net.connect({ ...options, port: server.address().port, host: isResolved ? options.host : '127.0.0.1' });
  vi.spyOn(http.globalAgent, 'createConnection').mockImplementation(connect);
  // The server does not speak TLS, so each attempt by https fails its handshake.
  vi.spyOn(https.globalAgent, 'createConnection').mockImplementation((options) =>
    tls.connect({ socket: connect(options) }),
  );
}
beforeEach(() => {
  requests = [];
  connectToServer(false);
});
afterEach(() => vi.restoreAllMocks());

test('makes no request without --follow', async () => {
  expect(await reports([SHORT])).toMatchObject([{ destination: null }]);
  expect(requests).toEqual([]);
});

test('--follow judges the destination without contacting it, and sends no cookie or referrer', async () => {
  const { stdout, status } = await whereto(['--follow', SHORT]);
  expect(stdout).toContain('Goes to other.example, not paypal.com');
  expect(status).toBe(1);
  expect(requests.map(({ asked }) => asked)).toEqual([SHORT, TRACKER]);
  const triedByHttps = https.globalAgent.createConnection.mock.calls.map(([{ host }]) => host);
  expect(triedByHttps).toEqual(['bit.ly', 'u1.ct.sendgrid.net']);
  expect(requests.filter(({ headers }) => headers.cookie || headers.referer)).toEqual([]);
});

test('stops before a host that only looks like a tracker', async () => {
  expect((await whereto(['--follow', TO_UNLISTED])).stderr).toContain('click.brief.example was not asked');
  expect(requests.map(({ asked }) => asked)).toEqual([TO_UNLISTED]);
});

test('reads a Location as UTF-8', async () => {
  const [{ destination }] = await reports(['--follow', TO_UNICODE]);
  expect(destination.href).toBe('http://xn--bcher-kva.example/%C3%A4');
});

test('a link that comes twice is looked up once', async () => {
  expect(await reports(['--follow', SHORT, SHORT])).toMatchObject([{ verdict: 'danger' }, { verdict: 'danger' }]);
  expect(requests).toHaveLength(2);
});

test('a failed look-up is said, and the link is still reported', async () => {
  const { stdout, stderr } = await whereto(['--follow', GONE]);
  expect(stderr).toContain('bit.ly refused to say where the link leads (status 404)');
  expect(stdout).toContain('Destination unknown');
});

test.each(['127.0.0.1', '::ffff:127.0.0.1'])('refuses a name that resolves to %s', async (address) => {
  connectToServer(true);
  const family = net.isIP(address);
  vi.spyOn(dns, 'lookup').mockImplementation((_, { all }, done) =>
    done(null, all ? [{ address, family }] : address, family),
  );
  expect((await whereto(['--follow', SHORT])).stderr).toContain('its name leads to a private address');
  expect(requests).toEqual([]);
});
