import { enclosed, escapedOrNot, segment } from '../finders.ts';
import { ANY_CODE, type Finder, withRole } from '../format.ts';
import { labelInParam } from '../query.ts';
import { base64, base64Bytes, bytesToText, entities, percent, restoreSlash } from '../steps.ts';
import { authorityOf, readingsOf } from '../target.ts';

/** Proofpoint version 2 writes `-` for `%` and `_` for `/`. Decoding first would turn a real underscore into a slash. */
const swapBack = (text: string) => text.replaceAll('-', '%').replaceAll('_', '/');

const RUN_LENGTHS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const SHORTEST_RUN = 2;

const STAR = '*'.charCodeAt(0);

/** Puts the removed bytes back at their stars. A run can end inside a character, so text is decoded last. */
function refill(starred: string, removed: Uint8Array): string | null {
  const bytes = new Uint8Array(starred.length + removed.length);
  let length = 0;
  let used = 0;
  for (let at = 0; at < starred.length; at++) {
    if (starred.charCodeAt(at) !== STAR) {
      bytes[length++] = starred.charCodeAt(at);
      continue;
    }
    // `*` stands for one byte, and `**X` for as many as X says.
    const run = starred[at + 1] === '*' ? RUN_LENGTHS.indexOf(starred[at + 2] ?? '*') : -1;
    const end = used + (run < 0 ? 1 : run + SHORTEST_RUN);
    if (end > removed.length) return null;
    while (used < end) bytes[length++] = removed[used++] ?? 0;
    if (run >= 0) at += 2;
  }
  return used === removed.length ? bytesToText(bytes.subarray(0, length)) : null;
}

/** Proofpoint version 3: `/v3/__TARGET__;REMOVED!…$`, where the target runs on into the query. */
const starredTarget: Finder = ({ path, search }) => {
  const targets = enclosed(path + search, '/v3/__', /__;([\w=-]*)!/g).flatMap(({ inner, closer }) => {
    const removed = base64Bytes(closer[1] ?? '');
    return readingsOf(restoreSlash((removed && refill(inner, removed)) ?? ''));
  });
  return targets.length ? targets : 'malformed';
};

/** Check Point may write `#` as `%23`. Among other escaped delimiters or parameters, it belongs to a nested link. */
function restoreFragment(target: string): string {
  const at = target.lastIndexOf('%23');
  if (at < 0 || target.includes('&', at) || /#|%(?:2f|3[adf])/i.test(target)) return target;
  return `${target.slice(0, at)}#${target.slice(at + 3)}`;
}

/** Check Point: `/v2/___TARGET___.SIGNATURE`, where the target runs on into the query. */
const underscoredTarget: Finder = ({ path, search, hash }) => {
  const targets = enclosed(path + search + hash, '/___', /___\.(?=[\w+/-])/g).flatMap(({ inner }) => {
    const target = restoreSlash(inner);
    return authorityOf(target).includes('@') ? readingsOf(target) : [restoreFragment(target)];
  });
  return targets.length ? targets : 'malformed';
};

const DEREFERRER = /^\/mail\/client\/(?:[^/]+\/)?dereferrer\/?$/;

const PROOFPOINT = {
  name: 'Proofpoint URL Defense',
  hosts: ['urldefense.proofpoint.com', 'urldefense.com', 'urldefense.us'],
};

export const gateways = () =>
  withRole('redirect', [
    { ...PROOFPOINT, path: '/v1/url', params: ['u'], steps: [percent, entities], private: ['r'] },
    { ...PROOFPOINT, path: '/v2/url', params: ['u'], steps: [swapBack, percent, entities], private: ['r'] },
    { ...PROOFPOINT, path: /^\/v3\/__/, find: starredTarget },
    {
      name: 'Microsoft Safe Links',
      hosts: ['outlook.com', 'office365.us', 'outlook.de', 'partner.outlook.cn'].flatMap((domain) => [
        `safelinks.protection.${domain}`,
        `*.safelinks.protection.${domain}`,
      ]),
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
    {
      name: 'Microsoft Safe Links',
      hosts: ['outlook.office.com', 'outlook.office365.com', 'outlook.live.com', 'outlook.cloud.microsoft'],
      path: '/mail/safelink.html',
      params: ['url'],
    },
    { name: 'Trellix', hosts: ['protect2.fireeye.com'], path: /^(?:\/v1)?\/url$/, params: ['u'] },
    { name: 'Check Point', hosts: ['*.url-protection.com'], path: '/v1/url', params: ['o'] },
    { name: 'TitanHQ LinkLock', hosts: ['linklock.titanhq.com'], path: '/analyse', params: ['url'], private: ['data'] },
    { name: 'Libraesva URLSand', hosts: ['urlsand.esvalabs.com'], path: '/', params: ['u'] },
    { name: 'Trustwave MailMarshal', hosts: ['scanmail.trustwave.com'], path: '/', params: ['u'] },
    {
      name: 'Hornetsecurity',
      hosts: ['atpscan.global.hornetsecurity.com'],
      path: /^\/(?:index\.php)?$/,
      params: ['u'],
    },
    { name: 'EdgePilot', hosts: ['link.edgepilot.com'], path: /^\/[sx]\/./, params: ['u'], find: escapedOrNot('u') },
    { name: 'INKY', hosts: ['*.inky.com'], path: '/link', claim: 'domain' },
    { name: 'Vade', hosts: ['antiphishing.vadesecure.com'], path: ANY_CODE },
    { name: 'Zix', hosts: ['link.zixcentral.com'], path: ANY_CODE },
    { name: 'Intermedia LinkSafe', hosts: ['url.emailprotection.link'], path: '/' },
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
      path: DEREFERRER,
      params: ['redirectUrl'],
    },
    { name: 'mail.com', hosts: ['deref-mail.com'], path: DEREFERRER, params: ['redirectUrl'] },
    {
      name: 'WEB.DE',
      hosts: ['deref-web.de', 'deref-web-02.de'],
      path: DEREFERRER,
      params: ['redirectUrl'],
    },
    {
      name: 'Mimecast',
      hosts: ['protect-*.mimecast.com', 'url.*.mimecastprotect.com'],
      path: /^\/s\/./,
      claim: 'domain',
    },
  ]);
