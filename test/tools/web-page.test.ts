import { expect, onTestFinished, test } from 'vitest';
import { replyWithFile, serveWebPage } from '../../src/tools/demo/web-page.ts';

test('the web page is served on loopback', async () => {
  const { url, server } = await serveWebPage('dist/web');
  onTestFinished(() => server.close().closeAllConnections());
  expect(server.address().address).toBe('127.0.0.1');
  expect(await (await fetch(`${url}?from=mail`)).text()).toContain('<title>Whereto</title>');
  expect((await fetch(`${url}service-worker.js`)).headers.get('content-type')).toBe('text/javascript');
});

test('nothing outside its folder is served', () => {
  expect(replyWithFile('dist/web', '../../package.json')).toEqual({ status: 404 });
});
