import { decodeUtf8 } from '../../url/percent.ts';
import { base64Bytes, bytesToText } from '../bytes.ts';
import { candidatesIn } from '../query.ts';
import type { Finder } from '../row.ts';

const isLink = (value: string) => /^[\s+]*(?:https?:|[/\\])/i.test(decodeUtf8(value));

/** Beside `url`, `q` may hold the words searched for. Either may hold a token that only Google can read. */
export const urlOrQuery: Finder = (hop) => {
  const urls = candidatesIn(hop, ['url']);
  const queries = candidatesIn(hop, ['q']);
  const values = urls.length ? urls.concat(queries.filter(isLink)) : queries;
  return values.some(isLink) ? values : 'opaque';
};

/** Protocol buffer: field 1 is 19, then comes field 4, a string. */
const NEWS_HEADER = '\x08\x13\x22';

/** An older article id holds the article's URL; a newer one holds a token in its place. */
export const newsArticle: Finder = ({ path }) => {
  const bytes = base64Bytes(decodeUtf8(path.slice(path.lastIndexOf('/') + 1)));
  if (!bytes?.startsWith(NEWS_HEADER)) return 'opaque';
  const low = bytes.charCodeAt(NEWS_HEADER.length);
  const high = low < 0x80 ? null : bytes.charCodeAt(NEWS_HEADER.length + 1);
  const start = NEWS_HEADER.length + (high === null ? 1 : 2);
  const length = (low & 0x7f) + (high ?? 0) * 0x80;
  const url = bytes.slice(start, start + length);
  if (!/^https?:/.test(url)) return 'opaque';
  return url.length === length ? [bytesToText(url) ?? ''] : 'malformed';
};

/** An advert whose `adurl` is empty goes where its token says. */
export const adTarget: Finder = (hop) => {
  const values = candidatesIn(hop, ['adurl']);
  return values.length ? values : 'opaque';
};
