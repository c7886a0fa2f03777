// Proxies that show a stored copy of a page.
import type { Address } from '../../report.ts';
import { toUnicode } from '../../url/host.ts';
import { restAfter } from '../finders.ts';
import { type Finder, type RawHop, withRole, withWww } from '../format.ts';
import { searchWithout } from '../query.ts';
import { assume, restoreSlash, withScheme } from '../steps.ts';
import { hostNamedBy, readingsOf } from '../target.ts';

function candidate(scheme: string, rest: string) {
  const target = withScheme(scheme, rest);
  return target ? readingsOf(target) : 'malformed';
}

/** `/KIND/[s/]HOST/…`, where `s` means https. */
const ampPage: Finder = (hop) => {
  const rest = hop.path.slice(hop.path.indexOf('/', 1) + 1);
  const tail = searchWithout(hop, /^(?:amp_js_v|amp_gsa|usqp)(?:=|$)/) + hop.hash;
  return rest.startsWith('s/') ? candidate('https', rest.slice(2) + tail) : candidate('http', rest + tail);
};

const asLabel = (host: string) => host.replaceAll('-', '--').replaceAll('.', '-');

const LONGEST_LABEL = 63;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** The cache falls back on a hash for a host that makes no valid label. */
function needsHash(host: string, label: string): boolean {
  const ascii = hostNamedBy(label);
  if (!ascii || Math.max(ascii.length, host.length) > LONGEST_LABEL) return true;
  return RIGHT_TO_LEFT.test(label) || /^(?!xn)..--/.test(host);
}

/** Whether the cache's subdomain is the one for this host. The bare cache has none. */
function ampLabelAgrees({ wildcard }: RawHop, { hostKey, hostUnicode }: Address): boolean {
  const plain = asLabel(hostUnicode ?? '');
  const guarded = `0-${plain}-0`;
  if (['', plain, guarded].includes(toUnicode(wildcard))) return true;
  return /^[a-z2-7]{52}$/.test(wildcard) && needsHash(hostKey ?? '', plain.slice(2, 4) === '--' ? guarded : plain);
}

/** `/[turbo/]HOST/s/…`, or `h` for http. */
const turboPage: Finder = ({ path, search, hash }) => {
  const [start = '', host, mark] = /^(?:\/turbo)?\/([^/]+)\/([sh])(?:\/|$)/.exec(path) ?? [];
  return candidate(mark === 'h' ? 'http' : 'https', `${host}/${path.slice(start.length)}${search}${hash}`);
};

/** Whether the cache's subdomain is the one for this host. How it writes a hyphen is not known, so only letters are compared. */
function turboLabelAgrees({ wildcard }: RawHop, { hostKey, hostUnicode }: Address): boolean {
  const letters = (name: string | null) => name?.replace(/[.-]/g, '');
  return letters(wildcard) === letters(hostKey) || letters(toUnicode(wildcard)) === letters(hostUnicode);
}

const WAYBACK_COPY = /^\/web\/(?:\d{1,14}(?:[a-z]{2}_)?\/(?=.)|(?=https?:))/;

export const pageCaches = () =>
  withRole('proxy', [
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
  ]);
