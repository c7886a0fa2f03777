import { latin1fromString } from '@exodus/bytes/single-byte.js';
import { decodeUtf8 } from '../../url/percent.ts';
import { enclosed, escapedOrNot, segment } from '../finders.ts';
import { ANY_CODE, type Finder, withRole } from '../format.ts';
import { labelInParam } from '../query.ts';
import { base64, base64Bytes, bytesToText, entities, percent, restoreSlash } from '../steps.ts';
import { hostDependsOnDecoding } from '../target.ts';

/** Proofpoint version 2 writes `-` for `%` and `_` for `/`. Decoding first would turn a real underscore into a slash. */
const swapBack = (text: string) => text.replaceAll('-', '%').replaceAll('_', '/');

const RUN_LENGTHS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const SHORTEST_RUN = 2;

/** Puts the removed bytes back at their stars. A run can end inside a character, so text is decoded last. */
function refill(starred: string, removed: Uint8Array): string | null {
  let used = 0;
  const bytes = starred.replace(/\*(?:\*([\w-]))?/g, (_, run?: string) => {
    const start = used;
    used += run ? RUN_LENGTHS.indexOf(run) + SHORTEST_RUN : 1;
    return String.fromCharCode(...removed.subarray(start, used));
  });
  return used === removed.length ? bytesToText(latin1fromString(bytes)) : null;
}

/** Proofpoint version 3: `/v3/__TARGET__;REMOVED!…$`, where the target runs on into the query. */
const starredTarget: Finder = ({ path, search }) => {
  const found = enclosed(path + search, '/v3/__', /__;([\w=-]*)!/g);
  if (typeof found === 'string') return found;
  const removed = base64Bytes(found.closer[1] ?? '');
  const target = removed === null ? null : refill(found.inner, removed);
  if (!target) return 'malformed';
  // Proofpoint may pass `%23` or `%2F` on as it is, or decode it, and so end the host before an `@`.
  return hostDependsOnDecoding(restoreSlash(target)) ? [target, decodeUtf8(target)] : [target];
};

/** Check Point may write `#` as `%23`. Among other escaped delimiters or parameters, it belongs to a nested link. */
function restoreFragment(target: string): string {
  const at = target.lastIndexOf('%23');
  if (at < 0 || target.includes('&', at) || /#|%(?:2f|3[adf])/i.test(target)) return target;
  return `${target.slice(0, at)}#${target.slice(at + 3)}`;
}

/** Check Point: `/v2/___TARGET___.SIGNATURE`, where the target runs on into the query. */
const underscoredTarget: Finder = ({ path, search, hash }) => {
  const found = enclosed(path + search + hash, '/___', /___\.(?=[\w+/-])/g);
  if (typeof found === 'string') return found;
  const target = restoreSlash(found.inner);
  return hostDependsOnDecoding(target) && target.includes('@')
    ? [target, decodeUtf8(target)]
    : [restoreFragment(target)];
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
    { ...PROOFPOINT, path: /^\/v3\/__/, find: starredTarget, steps: [restoreSlash] },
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
    { name: 'url-protection.com', hosts: ['*.url-protection.com'], path: '/v1/url', params: ['o'] },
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
