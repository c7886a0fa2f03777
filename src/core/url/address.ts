import type { Address, Context, Parameter } from '../report.ts';
import { splitHost } from './host.ts';
import { splitPathParams, splitQuery } from './parameters.ts';
import { decodeUtf8 } from './percent.ts';
import { defaultPortOf, plusIsSpace } from './schemes.ts';

const decodePairs = (pairs: Parameter[], decode: (raw: string) => string) =>
  pairs.map(({ name, value }) => ({ name: decode(name), value: decode(value) }));

export function toAddress(url: URL, _context?: Context): Address {
  const { href, username, port, pathname: path } = url;
  const scheme = url.protocol.slice(0, -1);
  const { host, hostKey, hostUnicode, site, siteUnicode, suffix, isTenant, isIp } = splitHost(url.hostname);
  const defaultPort = host ? defaultPortOf(scheme) : null;
  const query = url.search.slice(1);
  const hash = href.indexOf('#');
  return {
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
    pathParams: path[0] === '/' || scheme === 'tel' ? decodePairs(splitPathParams(path), decodeUtf8) : [],
    query: decodePairs(splitQuery(plusIsSpace(scheme) ? query.replaceAll('+', ' ') : query), decodeUtf8),
    fragment: hash < 0 ? null : decodeUtf8(href.slice(hash + 1)),
  };
}
