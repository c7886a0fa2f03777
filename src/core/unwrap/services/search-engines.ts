import { decodeUtf8 } from '../../url/percent.ts';
import { namedSegment } from '../finders.ts';
import { type Finder, withRole, withWww } from '../format.ts';
import { candidatesIn } from '../query.ts';
import { after, base64, base64Bytes, bytesToText, percent, relative } from '../steps.ts';

const isLink = (value: string) => /^[\s+]*(?:https?:|[/\\])/i.test(decodeUtf8(value));

/** Beside `url`, `q` may hold the words searched for. Either may hold a token that only Google can read. */
const urlOrQuery: Finder = (hop) => {
  const urls = candidatesIn(hop, ['url']);
  const queries = candidatesIn(hop, ['q']);
  const values = urls.length ? urls.concat(queries.filter(isLink)) : queries;
  return values.some(isLink) ? values : 'opaque';
};

/** A protocol buffer whose field 1 is 19, up to the start of field 4, a string. */
const NEWS_HEADER = [0x08, 0x13, 0x22];

/** An older Google News id holds the article's URL; a newer one holds a token in its place. */
const newsArticle: Finder = ({ path }) => {
  const bytes = base64Bytes(decodeUtf8(path.slice(path.lastIndexOf('/') + 1)));
  if (!bytes || NEWS_HEADER.some((byte, index) => bytes[index] !== byte)) return 'opaque';
  // The string's length takes a second byte from 128 on.
  const [low = 0, high = 0] = bytes.subarray(NEWS_HEADER.length);
  const isLong = low >= 0x80;
  const length = isLong ? low - 0x80 + high * 0x80 : low;
  const start = NEWS_HEADER.length + (isLong ? 2 : 1);
  const field = bytes.subarray(start, start + length);
  if (!/^https?:/.test(bytesToText(field.subarray(0, 'https:'.length)) ?? '')) return 'opaque';
  return field.length === length ? [bytesToText(field) ?? ''] : 'malformed';
};

/** An advert whose `adurl` is empty goes where its token says. */
const adTarget: Finder = (hop) => {
  const values = candidatesIn(hop, ['adurl']);
  return values.length ? values : 'opaque';
};

// Not every subdomain: on some, such as sites.google.com, the path is a user's.
const GOOGLE = ['', 'www.', 'clients1.', 'cse.', 'encrypted.', 'images.', 'maps.', 'news.'].map(
  (start) => `${start}google.<tld>`,
);

export const searchEngines = () =>
  withRole('redirect', [
    { name: 'Google', hosts: GOOGLE, path: '/url', params: ['url', 'q'], find: urlOrQuery, steps: [percent, relative] },
    { name: 'Google', hosts: ['news.google.<tld>'], path: '/news/url', params: ['url'] },
    { name: 'Google Meet', hosts: ['meet.google.<tld>'], path: '/linkredirect', params: ['dest'] },
    {
      name: 'Google Ads',
      hosts: ['*.doubleclick.net'],
      path: '/pcs/click',
      params: ['adurl'],
      find: adTarget,
      steps: [percent],
    },
    { name: 'Google', hosts: withWww('google.<tld>'), path: '/goto' },
    {
      name: 'Google Ads',
      hosts: [...withWww('google.<tld>', 'googleadservices.com'), 'googleads.g.doubleclick.net'],
      path: /^(?:\/pagead)?\/aclk$/,
      params: ['adurl'],
      find: adTarget,
      steps: [percent],
    },
    {
      name: 'Google News',
      hosts: ['news.google.<tld>'],
      path: /^\/(?:(?:rss\/|__i\/rss\/rd\/)?articles|read)\/[^/]+$/,
      find: newsArticle,
    },
    { name: 'Google Scholar', hosts: ['scholar.google.<tld>'], path: '/scholar_url', params: ['url'] },
    {
      name: 'Bing',
      hosts: [...withWww('bing.com'), 'cn.bing.com'],
      path: '/ck/a',
      params: ['u'],
      steps: [percent, after('a1'), base64, relative],
    },
    { name: 'Bing', hosts: withWww('bing.com'), path: /^\/(?:aclk|aclick)$/ },
    {
      name: 'DuckDuckGo',
      hosts: [...withWww('duckduckgo.com'), 'html.duckduckgo.com', 'lite.duckduckgo.com'],
      path: /^\/l\/?$/,
      params: ['uddg'],
    },
    { name: 'Yahoo', hosts: ['r.search.yahoo.com'], path: /^\/./, find: namedSegment('RU'), steps: [percent] },
    { name: 'AOL', hosts: ['search.aol.com'], path: /^\/click\/./, find: namedSegment('RU'), steps: [percent] },
    { name: 'Baidu', hosts: [...withWww('baidu.com'), 'm.baidu.com'], path: '/link' },
    { name: 'Sogou', hosts: ['www.sogou.com'], path: '/link' },
  ]);
