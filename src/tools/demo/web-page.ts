// Serves the built web page as any static web server would, for `npm start -- web`, the screenshots and the tests.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import type { Reply } from '../browser/proxy.ts';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.png': 'image/png',
  '.txt': 'text/plain; charset=utf-8',
};

/** `name` is a path inside `folder`, with slashes. Only the folder's own files are served, so `..` leads nowhere. */
export function replyWithFile(folder: string, name: string): Reply {
  const file = path.normalize(name || 'index.html');
  const type = TYPES[path.extname(file)];
  if (!type || !fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).includes(file)) return { status: 404 };
  return { headers: { 'content-type': type }, body: fs.readFileSync(path.join(folder, file)) };
}

/** On a free port of the loopback address. */
export async function serveWebPage(folder: string): Promise<{ url: string; server: http.Server }> {
  const server = http.createServer(({ url = '/' }, response) => {
    const { status = 200, headers, body } = replyWithFile(folder, url.slice(1).replace(/\?.*/, ''));
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server };
}
