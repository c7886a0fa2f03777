import { escapedOrNot, wholeQuery } from '../finders.ts';
import { type Finder, withRole, withWww } from '../format.ts';
import { candidatesIn } from '../query.ts';
import { assume, percent, percentOr, relative, unsigned } from '../steps.ts';

/** pixiv's target is `url`, or else the whole query. Tools that take that for a parameter's name add `=` to it. */
const queryOrUrl: Finder = (hop) => {
  const named = candidatesIn(hop, ['url']);
  return /^\?https?[:%]/i.test(hop.search) ? named.concat(hop.search.slice(1).replace(/=$/, '')) : named;
};

const FACEBOOK = ['', 'l.', 'lm.', 'www.', 'm.', 'web.'].map((start) => `${start}facebook.com`);

export const sites = () =>
  withRole('redirect', [
    { name: 'Facebook', hosts: FACEBOOK, path: /^\/(?:l\.php|flx\/warn\/?)$/, params: ['u'] },
    { name: 'Messenger', hosts: ['l.messenger.com'], path: /^\/(?:l\.php|flx\/warn\/?)$/, params: ['u'] },
    { name: 'Instagram', hosts: ['l.instagram.com', 'lm.instagram.com'], path: '/', params: ['u'] },
    { name: 'Threads', hosts: ['l.threads.com', 'l.threads.net'], path: '/', params: ['u'] },
    {
      name: 'YouTube',
      hosts: [...withWww('youtube.com'), 'm.youtube.com'],
      path: '/redirect',
      params: ['q'],
      steps: [percent, assume('https')],
    },
    {
      name: 'YouTube',
      hosts: withWww('youtube.com'),
      path: '/attribution_link',
      params: ['u'],
      steps: [percent, relative],
    },
    {
      name: 'LinkedIn',
      hosts: withWww('linkedin.com'),
      path: /^\/(?:safety\/go|redir\/redirect)\/?$/,
      params: ['url'],
    },
    { name: 'LinkedIn', hosts: withWww('linkedin.com'), path: '/slink' },
    { name: 'Reddit', hosts: ['out.reddit.com'], path: /^\/(?:t\d_\w+)?$/, params: ['url'] },
    { name: 'Slack', hosts: ['slack-redir.net'], path: '/link', params: ['url'] },
    { name: 'Steam', hosts: ['steamcommunity.com'], path: /^\/linkfilter\/?$/, params: ['url', 'u'] },
    {
      name: 'VK',
      hosts: [...withWww('vk.com', 'vk.ru'), 'm.vk.com', 'm.vk.ru', 'away.vk.com'],
      path: /^\/away(?:\.php)?$/,
      params: ['to'],
      steps: [percentOr('windows-1251')],
    },
    { name: 'Zhihu', hosts: ['link.zhihu.com'], path: '/', params: ['target'] },
    { name: 'CSDN', hosts: ['link.csdn.net'], path: '/', params: ['target'] },
    { name: 'Juejin', hosts: ['link.juejin.cn'], path: '/', params: ['target'] },
    { name: 'Gitee', hosts: ['gitee.com'], path: '/link', params: ['target'] },
    { name: 'Douban', hosts: withWww('douban.com'), path: /^\/link2\/?$/, params: ['url'] },
    { name: 'Weibo', hosts: ['weibo.cn'], path: '/sinaurl', params: ['u', 'toasturl'] },
    {
      name: 'pixiv',
      hosts: withWww('pixiv.net'),
      path: '/jump.php',
      params: ['url'],
      find: queryOrUrl,
      steps: [percent],
    },
    {
      name: '5ch',
      hosts: ['jump.5ch.net', 'jump.5ch.io', 'jump.2ch.net'],
      path: '/',
      find: wholeQuery,
      steps: [assume('http')],
    },
    { name: 'href.li', hosts: ['href.li'], path: '/', find: wholeQuery },
    { name: 'DeviantArt', hosts: withWww('deviantart.com'), path: '/users/outgoing', find: wholeQuery },
    { name: 'Tumblr', hosts: ['t.umblr.com'], path: '/redirect', params: ['z'] },
    { name: 'Disqus', hosts: ['disq.us'], path: '/url', params: ['url'], steps: [percent, unsigned] },
    { name: 'Medium', hosts: ['medium.com'], path: /^\/r\/?$/, params: ['url'] },
    { name: 'Bluesky', hosts: ['go.bsky.app'], path: '/redirect', params: ['u'] },
    { name: 'SoundCloud', hosts: ['gate.sc'], path: '/', params: ['url'] },
    {
      name: 'TikTok',
      hosts: withWww('tiktok.com'),
      path: /^\/link\/v2\/?$/,
      params: ['target'],
      steps: [percent, assume('https')],
    },
    {
      name: 'OpenAthens',
      hosts: ['go.openathens.net'],
      path: /^\/redirector\/[^/]+\/?$/,
      params: ['url'],
      find: escapedOrNot('url'),
    },
  ]);
