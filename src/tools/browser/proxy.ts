import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { generate } from 'selfsigned';

export interface ProxyRequest {
  method: string;
  url: string;
  headers: http.IncomingHttpHeaders;
  body: Buffer;
}

export interface Reply {
  status?: number;
  headers?: http.OutgoingHttpHeaders;
  body?: string | Uint8Array;
}

export type Responder = (request: ProxyRequest) => Reply | Promise<Reply>;

export interface LoopbackProxy {
  port: number;
  /** Every request so far, oldest first. A tunnel is logged as CONNECT, then each request within it. */
  requests: ProxyRequest[];
  close(): Promise<void>;
}

/** Answers for every host itself. It never opens a connection, so nothing behind it reaches the network. */
export async function startProxy(respond: Responder): Promise<LoopbackProxy> {
  const requests: ProxyRequest[] = [];

  const answerAs =
    (scheme: string): http.RequestListener =>
    async (incoming, response) => {
      try {
        const { method = 'GET', url: target = '/', headers } = incoming;
        const url = target.startsWith('/') ? `${scheme}://${headers.host}${target}` : target;
        const request = { method, url, headers, body: await buffer(incoming) };
        requests.push(request);
        const reply = await respond(request);
        response.setHeader('content-type', 'text/html; charset=utf-8').setHeader('cache-control', 'no-store');
        response.writeHead(reply.status ?? 200, reply.headers).end(reply.body);
      } catch (error) {
        response.writeHead(500, { 'content-type': 'text/plain' }).end(String(error));
      }
    };

  const { private: key, cert } = await generate([{ name: 'commonName', value: 'proxy.example' }], {
    keyType: 'ec',
    algorithm: 'sha256',
  });
  const secure = https.createServer({ key, cert }, answerAs('https'));
  const server = http.createServer(answerAs('http'));

  // Tracked here because closeAllConnections() does not know about tunnels.
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });
  server.on('connect', ({ url, headers }, socket) => {
    requests.push({ method: 'CONNECT', url: `https://${url}/`, headers, body: Buffer.alloc(0) });
    socket.on('error', () => socket.destroy());
    socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    secure.emit('connection', socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    port: (server.address() as AddressInfo).port,
    requests,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}
