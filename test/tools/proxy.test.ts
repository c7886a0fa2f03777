import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import tls from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { startProxy } from '../../src/tools/browser/proxy.ts';

async function proxyWith(respond) {
  const proxy = await startProxy(respond);
  onTestFinished(proxy.close);
  return proxy;
}

async function get(proxy, url) {
  const [response] = await once(http.get({ host: '127.0.0.1', port: proxy.port, path: url }), 'response');
  return { status: response.statusCode, type: response.headers['content-type'], body: await text(response) };
}

test('answers and logs a request for any host', async () => {
  const proxy = await proxyWith(({ url }) => ({ body: url, headers: { 'Content-Type': 'text/plain' } }));
  const url = 'http://shop.example:8080/a?b';
  expect(await get(proxy, url)).toEqual({ status: 200, type: 'text/plain', body: url });
  expect(proxy.requests).toMatchObject([{ method: 'GET', url }]);
});

test('answers within a TLS tunnel', async () => {
  const proxy = await proxyWith(({ url }) => ({ body: url }));
  const tunnel = http.request({ host: '127.0.0.1', port: proxy.port, method: 'CONNECT', path: 'bank.example:443' });
  const [, socket] = await once(tunnel.end(), 'connect');
  const createConnection = () => tls.connect({ socket, rejectUnauthorized: false });
  const [response] = await once(
    http.get({ createConnection, path: '/a', headers: { host: 'bank.example' } }),
    'response',
  );
  expect(await text(response)).toBe('https://bank.example/a');
  expect(proxy.requests.map(({ method }) => method)).toEqual(['CONNECT', 'GET']);
});

test('does not forward, even to a server that is listening', async () => {
  const target = await proxyWith(() => ({ body: 'target' }));
  const proxy = await proxyWith(() => ({ body: 'proxy' }));
  expect((await get(proxy, `http://127.0.0.1:${target.port}/`)).body).toBe('proxy');
  expect(target.requests).toEqual([]);
});

test('turns a failing responder into a 500', async () => {
  const proxy = await proxyWith(() => Promise.reject(new Error('broken fixture')));
  expect(await get(proxy, 'http://shop.example/')).toMatchObject({ status: 500, body: 'Error: broken fixture' });
});
