import type { Address, Context, Parameter } from '../report.ts';
import { decoderFor } from './charset.ts';
import { contentOf } from './content.ts';
import { splitHost } from './host.ts';
import { plusIsSpace, splitPathParams, splitQuery } from './parameters.ts';
import { decodeUtf8 } from './percent.ts';

const DEFAULT_PORTS = new Map(
  Object.entries({
    http: 80,
    https: 443,
    ws: 80,
    wss: 443,
    ftp: 21,
    ftps: 990,
    sftp: 22,
    ssh: 22,
    telnet: 23,
    gopher: 70,
    wais: 210,
    news: 119,
    nntp: 119,
  }),
);

/** In place: a 2 MB query has half a million pairs. */
function decodePairs(pairs: Parameter[], decode: (raw: string) => string): Parameter[] {
  for (const pair of pairs) {
    pair.name = decode(pair.name);
    pair.value = decode(pair.value);
  }
  return pairs;
}

export function toAddress(url: URL, context: Context = {}): Address {
  const decoder = decoderFor(url, context);
  const decode = (raw: string) => (raw.includes('%') ? decoder(raw).text : raw);
  const { href, username, port, pathname: path } = url;
  const scheme = url.protocol.slice(0, -1);
  const { host, hostKey, hostUnicode, site, siteUnicode, suffix, isTenant, isIp } = splitHost(url.hostname);
  const defaultPort = host ? (DEFAULT_PORTS.get(scheme) ?? null) : null;
  const query = url.search.slice(1);
  const hash = href.indexOf('#');
  const address: Address = {
    href,
    scheme,
    user: username ? decodeUtf8(username) : null,
    host,
    hostKey,
    hostUnicode,
    site,
    siteUnicode,
    suffix,
    isTenant,
    isIp,
    port: port ? Number(port) : defaultPort,
    defaultPort,
    path,
    pathParams: path[0] === '/' || scheme === 'tel' ? decodePairs(splitPathParams(path), decode) : [],
    query: decodePairs(splitQuery(plusIsSpace(scheme) ? query.replaceAll('+', ' ') : query), decode),
    fragment: hash < 0 ? null : decode(href.slice(hash + 1)),
    content: null,
  };
  address.content = contentOf(address);
  return address;
}
