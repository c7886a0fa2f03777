import { restAfter } from '../finders.ts';
import { ANY_CODE, withRole, withWww } from '../format.ts';
import { assume, percent, restoreSlash } from '../steps.ts';

/** Awin's templates mark the target's place with `[[` and `]]`, which publishers leave in, at times escaping it again. */
function unbracketed(text: string): string | null {
  if (!text.startsWith('[[') || !text.endsWith(']]')) return text;
  const target = text.slice(2, -2);
  return /^https?%3a/i.test(target) ? percent(target) : target;
}

const CJ = { name: 'CJ', hosts: withWww('anrdoezrs.net', 'dpbolvw.net', 'jdoqocy.com', 'kqzyfj.com', 'tkqlhce.com') };
const CJ_DEEP_LINK = /^\/links\/\d+\/type\/dlg\/(?:sid\/[^/]*\/)?/;
const IMPACT = {
  name: 'Impact',
  hosts: ['*.sjv.io', '*.pxf.io', '*.7eer.net', '*.evyy.net', '*.ojrq.net', 'goto.target.com', 'goto.walmart.com'],
};
const RAKUTEN = { name: 'Rakuten Advertising', hosts: ['click.linksynergy.com'] };
const AWIN = { name: 'Awin', hosts: withWww('awin1.com') };

// Where a network has several formats, the last is for its links that carry no target.
export const affiliates = () =>
  withRole('tracker', [
    { ...AWIN, path: '/cread.php', params: ['ued', 'p'], steps: [percent, unbracketed] },
    { ...AWIN, path: /^\/(?:awclick|pclick)\.php$/ },
    { ...CJ, path: /^\/click-\d+-\d+(?:-\d+)?\/?$/, params: ['url'] },
    { ...CJ, path: CJ_DEEP_LINK, find: restAfter(CJ_DEEP_LINK), steps: [restoreSlash] },
    { ...CJ, path: ANY_CODE },
    { ...RAKUTEN, path: '/deeplink', params: ['murl'] },
    { ...RAKUTEN, path: /^\/(?:link|fs-bin\/click)$/ },
    { ...IMPACT, path: /^\/c\/\d+\/\d+\/\d+\/?$/, params: ['u'] },
    { ...IMPACT, path: ANY_CODE },
    { name: 'Skimlinks', hosts: ['go.skimresources.com', 'go.redirectingat.com'], path: '/', params: ['url'] },
    { name: 'VigLink', hosts: ['redirect.viglink.com'], path: '/', params: ['u'] },
    {
      name: 'ShareASale',
      hosts: withWww('shareasale.com'),
      path: '/r.cfm',
      params: ['urllink'],
      steps: [percent, assume('https')],
    },
    {
      name: 'Admitad',
      hosts: ['ad.admitad.com', 'alitems.com', 'alitems.site'],
      path: /^\/(?:g|goto)\/[^/]+\/?$/,
      params: ['ulp'],
    },
    { name: 'Tradedoubler', hosts: ['clk.tradedoubler.com', 'clk*.tradedoubler.com'], path: '/click', params: ['url'] },
    {
      name: 'AvantLink',
      hosts: [...withWww('avantlink.com'), 'classic.avantlink.com'],
      path: '/click.php',
      params: ['url'],
    },
    { name: 'digidip', hosts: ['*.digidip.net'], path: '/visit', params: ['url'] },
    { name: 'Button', hosts: ['r.bttn.io'], path: '/', params: ['btn_url'] },
    { name: 'A8.net', hosts: ['px.a8.net'], path: '/svt/ejp' },
    { name: 'ValueCommerce', hosts: ['ck.jp.ap.valuecommerce.com'], path: '/servlet/referral', params: ['vc_url'] },
    { name: 'DoubleClick', hosts: ['ad.doubleclick.net'], path: /^\/(?:ddm\/)?(?:track)?clk[/;]/ },
  ]);
