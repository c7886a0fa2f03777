import { decodeUtf8 } from '../../url/percent.ts';
import { pairsNamed, searchWithout } from '../query.ts';
import type { Finder, Hop } from '../row.ts';

/** Null if servers could read it in two ways: repeated with another value, or in capitals, which they may ignore. */
function setting(hop: Hop, name: string): string | null {
  const pairs = pairsNamed(hop, [name]);
  const value = pairs[0]?.value ?? '';
  return pairs.every((pair) => pair.value === value && decodeUtf8(pair.name) === name) ? decodeUtf8(value) : null;
}

function decodeHost(label: string, encodings: string[]): string {
  const unguarded = encodings.includes('1') ? label.replace(/^1-/, '') : label;
  const isInternational = encodings.includes('0') && unguarded.startsWith('0-');
  const host = (isInternational ? unguarded.slice(2) : unguarded).replace(/\b-\b/g, '.').replaceAll('--', '-');
  return isInternational ? `xn--${host}` : host;
}

/** `www-example-com.translate.goog`. What does not fit into the label comes first, from `_x_tr_hp`. */
export const translatedPage: Finder = (hop) => {
  const head = setting(hop, '_x_tr_hp');
  const encodings = setting(hop, '_x_tr_enc');
  const scheme = setting(hop, '_x_tr_sch');
  if (head === null || encodings === null || scheme === null) return 'conflict';
  const label = head + hop.wildcard;
  if (!/^[\w-]+$/.test(label)) return 'malformed';
  const host = decodeHost(label, encodings.split(','));
  if (!host.includes('.')) return 'malformed';
  return [`${scheme === 'http' ? 'http' : 'https'}://${host}${hop.path}${searchWithout(hop, /^_x_tr_/)}${hop.hash}`];
};
