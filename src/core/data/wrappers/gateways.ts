import { segment } from '../../unwrap/finders.ts';
import { underscoredTarget } from '../../unwrap/formats/checkpoint.ts';
import { starredTarget, swapBack } from '../../unwrap/formats/proofpoint.ts';
import { labelInParam } from '../../unwrap/labels.ts';
import { ANY_CODE, withRole } from '../../unwrap/row.ts';
import { restoreSlash } from '../../unwrap/schemes.ts';
import { base64, entities, percent } from '../../unwrap/steps.ts';
import { escapedOrNot } from '../../unwrap/unescaped.ts';

const PROOFPOINT = {
  name: 'Proofpoint URL Defense',
  hosts: ['urldefense.proofpoint.com', 'urldefense.com', 'urldefense.us'],
};

export const gateways = () =>
  withRole('redirect', [
    { ...PROOFPOINT, path: '/v1/url', params: ['u'], steps: [percent, entities], private: ['r'] },
    { ...PROOFPOINT, path: '/v2/url', params: ['u'], steps: [swapBack, percent, entities], private: ['r'] },
    { ...PROOFPOINT, path: /^\/v3\/__/, find: starredTarget, steps: [restoreSlash] },
    {
      name: 'Microsoft Safe Links',
      hosts: ['outlook.com', 'office365.us', 'outlook.de', 'partner.outlook.cn'].map(
        (domain) => `*.safelinks.protection.${domain}`,
      ),
      path: /^\/(?:ap\/[\w-]+\/)?$/,
      params: ['url'],
      private: ['data'],
    },
    {
      name: 'Microsoft Safe Links',
      hosts: [
        'statics.teams.cdn.office.net',
        'staticsint.teams.cdn.office.net',
        'teams.public.onecdn.static.microsoft',
      ],
      path: /^\/evergreen-assets\/safelinks\/\d+\/atp-safelinks\.html$/,
      params: ['url'],
      private: ['data', 'pc', 'sd', 'si'],
    },
    { name: 'Barracuda Link Protection', hosts: ['linkprotect.cudasvc.com'], path: '/url', params: ['a'] },
    {
      name: 'Cisco Secure Email',
      hosts: ['secure-web.cisco.com'],
      path: ANY_CODE,
      find: segment(2, { isLast: true }),
      steps: [percent],
    },
    {
      name: 'Sophos Email',
      hosts: ['*.protection.sophos.com'],
      path: '/',
      params: ['u'],
      steps: [percent, base64],
      agrees: labelInParam('d'),
    },
    {
      name: 'Trend Micro',
      hosts: ['*-ctp.trendmicro.com', '*-urlprotect.trendmicro.com'],
      path: '/wis/clicktime/v1/query',
      params: ['url'],
    },
    {
      name: 'Symantec Click-time',
      hosts: ['clicktime.symantec.com'],
      path: /^\/(?:a\/\d\/)?[^/]+$/,
      params: ['u'],
      find: escapedOrNot('u'),
    },
    {
      name: 'Check Point',
      hosts: ['protect.checkpoint.com', 'url.avanan.click'],
      path: /^\/v2\/(?:r\d+\/)?___/,
      find: underscoredTarget,
    },
    {
      name: 'GMX',
      hosts: ['deref-gmx.net', 'deref-gmx.com'],
      path: /^\/mail\/client\/(?:[^/]+\/)?dereferrer\/?$/,
      params: ['redirecturl'],
    },
    {
      name: 'WEB.DE',
      hosts: ['deref-web.de', 'deref-web-02.de'],
      path: /^\/mail\/client\/(?:[^/]+\/)?dereferrer\/?$/,
      params: ['redirecturl'],
    },
    {
      name: 'Mimecast',
      hosts: ['protect-*.mimecast.com', 'url.*.mimecastprotect.com'],
      path: /^\/s\/./,
      claim: 'domain',
    },
  ]);
