import { nameKey, pairsNamed } from '../query.ts';
import type { Finder } from '../row.ts';
import { percent } from '../steps.ts';
import { toTheEnd } from '../unescaped.ts';

/** EZproxy's start link: `url` is not escaped and runs to the end of the link; `qurl` is escaped. */
export const startLink: Finder = (hop) => {
  if (hop.wildcard.replace(/^login\./, '').includes('.')) return null;
  const pairs = pairsNamed(hop, ['url', 'qurl']);
  const [first] = pairs;
  if (!first) return null;
  if (nameKey(first.name) !== 'url' || !/^https?:/i.test(first.value)) {
    return pairs.map(({ value }) => percent(value) ?? '');
  }
  // Further parameters are the target's own only if it has a query.
  if (!first.value.includes('?') && pairs.some(({ value }) => value !== first.value)) return 'conflict';
  return [toTheEnd(hop, first)];
};

/** `HOST.LIBRARY.idm.oclc.org`. With hyphens for its dots, a host cannot be told from one with real hyphens. */
export const libraryHost: Finder = ({ address, wildcard, path, search, hash }) => {
  const host = wildcard.slice(0, Math.max(wildcard.lastIndexOf('.'), 0));
  if (host.includes('.')) return [`${address.scheme}://${host}${path}${search}${hash}`];
  return host.includes('-') ? 'opaque' : null;
};

/** `www-example-com.REGION.proxy.openathens.net` */
export const hyphenatedHost: Finder = ({ wildcard }) => (wildcard.split('.', 1)[0]?.includes('-') ? 'opaque' : null);
