import { describe, expect, test } from 'vitest';
import { base64, base64url, mailgun, mandrill, newsId, pct } from './encoders.ts';
import { endOf } from './route.ts';

const A = 'https://a.example/';
const B = 'https://b.example/';
const SAFE = 'https://eur01.safelinks.protection.outlook.com/?';
const V3 = 'https://urldefense.com/v3/__';
const CHECK_POINT = 'https://protect.checkpoint.com/v2/___';
const HASH = 'a'.repeat(52);
const LONG = `${'a'.repeat(40)}.${'b'.repeat(30)}.example.org`;

describe('spellings that are read', () => {
  test.each([
    [`${SAFE}%75rl=${A}`, A],
    [`${SAFE}url=${A}&URL=${A}`, A],
    [`${SAFE}url=http://intranet/`, 'http://intranet/'],
    [`https://a.awstrack.me/L0/tel:1-202-555-0100/1/2`, 'tel:1-202-555-0100'],
    ['https://www.youtube.com/attribution_link?u=/watch%3Fv%3Da', 'https://www.youtube.com/watch?v=a'],
    [`${SAFE}url=${A}&url=${pct('HTTPS://A.example')}`, A],
    [`${SAFE}url=${A}a+b`, `${A}a+b`],
    [`${SAFE}url=${pct(A)}%FF`, `${A}%FF`],
    [`${SAFE}url=${pct(A)}&amp;data=05`, A],
    [`https://steamcommunity.com/linkfilter/?url=&u=${A}`, A],
    [`${V3}${A}a__;b__;!!x$`, `${A}a__;b`],
    [`${V3}${V3}${A}__;!!x$__;!!y$`, A],
    ['https://urldefense.com/v2/url?u=https-3A__a.example_-3Fa-26-2338-3Bb-26-23x26-3Bcopy-3D1', `${A}?a&b&copy=1`],
    [`${CHECK_POINT}${A}p?q=1%23top___.YQ`, `${A}p?q=1#top`],
    [`https://clicktime.symantec.com/1A?h=B=&u=${A}a%2Fb?x=1%25&y=2#c`, `${A}a%2Fb?x=1%25&y=2#c`],
    [`https://clicktime.symantec.com/1A?u=${A}?x%3D1%26y%3D2`, `${A}?x=1&y=2`],
    [`https://clicktime.symantec.com/1A?u=${A}&h=B`, A],
    [`https://go.openathens.net/redirector/a.edu?url=${A}?x=1&y=2`, `${A}?x=1&y=2`],
    [`https://lib.idm.oclc.org/login?url=${A}?x=1&url=${B}`, `${A}?x=1&url=${B}`],
    [`https://a.protection.sophos.com/?d=a.example&u=${base64('https://x.a.example/')}`, 'https://x.a.example/'],
    ['https://www.google.com/url?q=/search%3Fq%3Da', 'https://www.google.com/search?q=a'],
    ['https://www.google.com/url?q=//a.example', A],
    [`https://www.bing.com/ck/a?u=a1${base64url('/\\a.example')}`, A],
    ['https://www.youtube.com/redirect?q=a.example', A],
    [`https://vk.com/away.php?to=${pct(A)}%EC%E8%F0`, `${A}${pct('мир')}`],
    ['https://vk.com/away.php?to=http%3A%2F%2F%EC%E8%F0.%F0%F4', new URL('http://мир.рф').href],
    [`https://t.umblr.com/redirect?z=${pct(`https://href.li/?${A}`)}`, A],
    ['https://web.archive.org/web/2020/a.example/', 'http://a.example/'],
    ['https://web.archive.org/web/https:/a.example/', A],
    ['https://1-my--shop-example.translate.goog/?_x_tr_enc=1', 'https://my-shop.example/'],
    ['https://1-a-example.translate.goog/', 'https://1.a.example/'],
    ['https://a-example.translate.goog/?_x_tr_hp=not--', 'https://not-a.example/'],
    ['https://a-example.cdn.ampproject.org/v/s/a.example/?amp_js_v=1&x=%41&usqp=m&amp_gsa=1', `${A}?x=%41`],
    ['https://0-en--us-example-com-0.cdn.ampproject.org/c/s/en-us.example.com/', 'https://en-us.example.com/'],
    [`https://${HASH}.cdn.ampproject.org/c/s/${LONG}/`, `https://${LONG}/`],
  ])('%s', (href, target) => expect(endOf(href)).toBe(target));
});

describe('links that could be read in two ways', () => {
  test.each([
    `${SAFE}url=${A}&%55rL=${B}`,
    `${SAFE}url=${A}&+url=${B}`,
    `${SAFE}url=&url=${A}`,
    `${SAFE}URL=${A}`,
    `${SAFE}url=${A}&url%00x=${B}`,
    `${SAFE}url=${A}&url[]=${B}`,
    `${SAFE}url=${A}${'&a=1'.repeat(1000)}&url=${B}`,
    `https://www.google.com/url?q=words&URL=${A}`,
    `https://www.googleadservices.com/pagead/aclk?ai=AbC&ADURL=${A}`,
    `https://r.search.yahoo.com/ru=${pct(A)}/RK=2`,
    `${V3}https://a.example%23@b.example/__;!!x$`,
    `${V3}https://a.example%2F@b.example/__;!!x$`,
    `${V3}https://a.example*2F@b.example/__;JQ!!x$`,
    `${CHECK_POINT}https://a.example%2F@b.example/___.YQ`,
    'https://www.google.com/amp/s/a.example%2F@b.example/',
    `${SAFE}url=${A}&url=words`,
    `https://www.google.com/url?url=${A}&q=${B}`,
    `https://www.google.com/url?url=${A}&q=//b.example`,
    `https://www.google.com/url?url=CAESAbC&q=${A}`,
    `https://weibo.cn/sinaurl?u=${A}&toasturl=${B}`,
    `https://www.pixiv.net/jump.php?${pct(A)}&url=${pct(B)}`,
    `https://r.search.yahoo.com/RU=${pct(A)}/%52u=${pct(B)}/RK=2`,
    `https://clicktime.symantec.com/1A?u=${A}?x=1&u=${B}`,
    'https://clicktime.symantec.com/1A?u=https://a.example%2F@b.example/',
    'https://clicktime.symantec.com/1A?u=https://a.example&x=@b.example/',
    `https://lib.idm.oclc.org/login?qurl=${pct(A)}&url=${B}`,
    `https://lib.idm.oclc.org/login?url=${A}&qurl=${pct(B)}`,
    `${V3}${A}__;!!x$/more__;!!y$`,
    `${V3}https://a.example__;!!x$@b.example/__https__;!!y$`,
    `${CHECK_POINT}https://a.example%23@b.example/___.YQ`,
    `https://a.protection.sophos.com/?d=a.example&u=${base64('https://nota.example/')}`,
    `https://a.protection.sophos.com/?d=a.example&d=b.example&u=${base64(A)}`,
    `https://mandrillapp.com/track/click/1/a.example?p=${mandrill(B)}`,
    'https://a-example.cdn.ampproject.org/c/s/b.example/',
    `https://${HASH}.cdn.ampproject.org/c/s/b.example/`,
    'https://a-example.turbopages.org/b.example/s/',
    'https://a-example.translate.goog/?_x_tr_hp=x&_x_tr_hp=y',
    'https://a-example.translate.goog/?_X_TR_HP=x',
    'https://www.shop1.eu.cas.ms/',
  ])('%s', (href) => expect(endOf(href)).toBe('conflict'));
});

describe('damaged or unusable targets', () => {
  const unusable = [
    '',
    'words',
    'javascript:alert(1)',
    'mailto:a@b.example',
    'https:b.example',
    'https://',
    '//b.example',
  ];
  const doubtful = ['https://a.example\\@b.example', 'https://a.example\n.b.example', 'https://\\/b.example'];
  test.each([
    ...[...unusable, ...doubtful].map((target) => `${SAFE}url=${pct(target)}`),
    `${SAFE}url=${pct(A)}%2`,
    `${V3}${A}`,
    `${V3}${A}*a*b__;Iw!!x$`,
    `${V3}${A}a__;Iw!!x$`,
    `${V3}${A}*__;ww!!x$`,
    `${CHECK_POINT}${A}___.`,
    'https://urldefense.com/v1/url?u=https://a.example%26sol;@b.example',
    `https://secure-web.cisco.com/1A/${pct(A)}/${pct(B)}`,
    'https://secure-web.cisco.com/1A',
    `https://a.awstrack.me/L0/${pct(A)}`,
    'https://click.pstmrk.it/3s/a.exam',
    `https://r.search.yahoo.com/RV=2/RU=${pct(A)}`,
    `https://disq.us/url?url=${pct('http://a.example:8080')}`,
    `https://www.bing.com/ck/a?u=a1${base64url(`${A}abc`).slice(0, -2)}`,
    `https://www.bing.com/ck/a?u=a2${base64url(A)}`,
    `https://mandrillapp.com/track/click/1/a.example?p=${base64url('null')}`,
    `https://news.google.com/articles/${newsId(`${A}abcdefgh`).slice(0, 28)}`,
    'https://www.google.com/url?q=/%09/b.example',
    `${SAFE}url=${pct('https://www')}`,
    `https://email.mailgun.org/c/${mailgun(A + 'a'.repeat(100_000))}`,
    `https://email.mailgun.org/c/${mailgun(A).slice(0, 24)}`,
    'https://www.youtube.com/redirect?q=mailto:a@b.example',
    'https://a-example.translate.goog/?_x_tr_hp=b.example/',
    ...['/%75rl', '//url', '/URL', '/url/', '/url;a'].map((path) => `https://www.google.com${path}?q=${A}`),
    'https://www.google.com/AMP/s/a.example/',
    'https://www.baidu.com//link?url=AbC',
  ])('%s', (href) => expect(endOf(href)).toBe('malformed'));
});

describe('links that go where their host says', () => {
  test.each([
    ...['com/urlx', 'com/search', 'com/a/url', 'top/url', 'github.io/url', '*/url'].map(
      (rest) => `https://www.google.${rest}?q=${A}`,
    ),
    `https://sites.google.com/url?q=${A}`,
    'https://developers.google.com/amp/cache/overview',
    `https://www.facebook.com/sharer.php?u=${A}`,
    `https://www.linkedin.com/redir/redirect-policy?url=${A}`,
    `https://www.reddit.com/submit?url=${A}`,
    `https://duckduckgo.com/?q=${A}`,
    `https://example.com/redirect?url=${A}`,
    'https://url1.example.com/ls/click?upn=AbC',
    `https://click.example.com/CL0/${pct(A)}/1/2`,
    ...[`*/${A}`, `200512*/${A}`, `2020/${A}*`].map((rest) => `https://web.archive.org/web/${rest}`),
    'https://www.example.com.edgekey.net/',
    'https://mcas-proxyweb.mcas.ms/certificate-checker',
    'https://mcas-proxyweb.us.cas.ms/',
    'https://login.my-lib.idm.oclc.org/login',
    'https://cdn.ampproject.org/v0.js',
    'https://club.us1.list-manage.com/subscribe?u=1',
    'https://href.li/',
    'https://a1.unsubscribe.kit-mail3.com/abc',
    'https://click.exct.net/',
    'https://bitly.com/pages/pricing',
    'https://tinyurl.com/app/terms',
    'https://is.gd/privacy.php',
    'https://t.ly/pricing',
    'https://goo.gl/maps/AbC',
    'https://youtu.be/AbC',
  ])('%s', (href) => expect(endOf(href)).toBe(href));
});
