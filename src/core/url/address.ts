import type { Address, Context, Parameter } from '../report.ts';
import { decoderFor } from './charset.ts';
import { contentOf } from './content.ts';
import { splitHost } from './host.ts';
import { isOpenHost } from './open-hosts.ts';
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

/** From this length on, the parts that cost most to decode wait until they are read, so padding cannot delay a verdict. */
const LONG_LINK = 16_384;

function defer<Key extends keyof Address>(address: Address, key: Key, compute: () => Address[Key]): void {
  let value: Address[Key] | undefined;
  Object.defineProperty(address, key, { enumerable: true, get: () => (value ??= compute()) });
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
  const readPathParams = () => (path[0] === '/' || scheme === 'tel' ? decodePairs(splitPathParams(path), decode) : []);
  const readQuery = () =>
    query ? decodePairs(splitQuery(plusIsSpace(scheme) ? query.replaceAll('+', ' ') : query), decode) : [];
  const readFragment = () => (hash < 0 ? null : decode(href.slice(hash + 1)));
  const isLong = href.length > LONG_LINK;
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
    isOpenHost: isOpenHost({ hostKey, site, suffix, isTenant, path }),
    isIp,
    port: port ? Number(port) : defaultPort,
    defaultPort,
    path,
    pathParams: isLong ? [] : readPathParams(),
    query: isLong ? [] : readQuery(),
    fragment: isLong ? null : readFragment(),
    content: null,
  };
  if (isLong) {
    defer(address, 'pathParams', readPathParams);
    defer(address, 'query', readQuery);
    defer(address, 'fragment', readFragment);
  }
  address.content = contentOf(address);
  return address;
}
