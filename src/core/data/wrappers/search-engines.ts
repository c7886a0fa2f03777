import { namedSegment } from '../../unwrap/finders.ts';
import { adTarget, newsArticle, urlOrQuery } from '../../unwrap/formats/google.ts';
import { withRole, withWww } from '../../unwrap/row.ts';
import { relative } from '../../unwrap/schemes.ts';
import { after, base64, percent } from '../../unwrap/steps.ts';

// Not every subdomain: on some, such as sites.google.com, the path is a user's.
const GOOGLE = ['', 'www.', 'cse.', 'encrypted.', 'images.', 'maps.', 'news.'].map((start) => `${start}google.<tld>`);

export const searchEngines = () =>
  withRole('redirect', [
    { name: 'Google', hosts: GOOGLE, path: '/url', params: ['url', 'q'], find: urlOrQuery, steps: [percent, relative] },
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
    { name: 'Yahoo', hosts: ['r.search.yahoo.com'], path: /^\/./, find: namedSegment('ru'), steps: [percent] },
    { name: 'Baidu', hosts: [...withWww('baidu.com'), 'm.baidu.com'], path: '/link' },
    { name: 'Sogou', hosts: ['www.sogou.com'], path: '/link' },
  ]);
