import { restAfter } from '../../unwrap/finders.ts';
import { regionalHost, suffixedHost } from '../../unwrap/formats/defender.ts';
import { hyphenatedHost, libraryHost, startLink } from '../../unwrap/formats/libraries.ts';
import { ampLabelAgrees, ampPage, turboLabelAgrees, turboPage } from '../../unwrap/formats/page-caches.ts';
import { translatedPage } from '../../unwrap/formats/translate.ts';
import { ANY_PATH, withRole, withWww } from '../../unwrap/row.ts';
import { assume, restoreSlash } from '../../unwrap/schemes.ts';
import { percent } from '../../unwrap/steps.ts';

const DEFENDER = 'Microsoft Defender for Cloud Apps';
const WAYBACK_COPY = /^\/web\/(?:\d{1,14}(?:[a-z]{2}_)?\/(?=.)|(?=https?:))/;

// Not listed: edgekey.net, cdn.cloudflare.net and the like, where the customer picks the name in front.
export const proxies = () =>
  withRole('proxy', [
    { name: 'Google Translate', hosts: ['*.translate.goog'], path: ANY_PATH, find: translatedPage },
    {
      name: 'Google Translate',
      hosts: ['translate.google.<tld>'],
      path: /^\/(?:translate|website)$/,
      params: ['u'],
      steps: [percent, assume('https')],
    },
    { name: 'Google AMP', hosts: withWww('google.<tld>'), path: /^\/amp\/./, find: ampPage },
    {
      name: 'Google AMP',
      hosts: ['*.cdn.ampproject.org', 'cdn.ampproject.org'],
      path: /^\/[cvir]\/./,
      find: ampPage,
      agrees: ampLabelAgrees,
    },
    {
      name: 'Yandex Turbo',
      hosts: ['*.turbopages.org'],
      path: /^(?:\/turbo)?\/[^/]+\/[sh](?:\/|$)/,
      find: turboPage,
      agrees: turboLabelAgrees,
    },
    {
      name: 'Wayback Machine',
      hosts: ['web.archive.org'],
      path: WAYBACK_COPY,
      // A final star asks for a list of the pages that were kept.
      except: /\/\*$/,
      find: restAfter(WAYBACK_COPY),
      steps: [restoreSlash, assume('http')],
    },
    { name: 'EZproxy', hosts: ['*.idm.oclc.org'], path: '/login', params: ['url', 'qurl'], find: startLink },
    { name: 'EZproxy', hosts: ['*.idm.oclc.org'], path: ANY_PATH, find: libraryHost },
    { name: 'OpenAthens', hosts: ['*.proxy.openathens.net'], path: ANY_PATH, find: hyphenatedHost },
    { name: DEFENDER, hosts: ['*.mcas.ms', '*.mcas-gov.us', '*.mcas-gov.ms'], path: ANY_PATH, find: suffixedHost },
    { name: DEFENDER, hosts: ['*.cas.ms'], path: ANY_PATH, find: regionalHost },
  ]);
