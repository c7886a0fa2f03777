import type { Address } from '../../report.ts';
import { toUnicode } from '../../url/host.ts';
import { searchWithout } from '../query.ts';
import type { Finder, Hop } from '../row.ts';
import { withScheme } from '../schemes.ts';
import { hostDependsOnDecoding, hostNamedBy } from '../target.ts';

function candidate(scheme: string, rest: string) {
  const target = withScheme(scheme, rest);
  return target && !hostDependsOnDecoding(target) ? [target] : 'malformed';
}

/** `/KIND/[s/]HOST/…`, where `s` means https. */
export const ampPage: Finder = (hop) => {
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
export function ampLabelAgrees({ wildcard }: Hop, { hostKey, hostUnicode }: Address): boolean {
  const plain = asLabel(hostUnicode ?? '');
  const guarded = `0-${plain}-0`;
  if (['', plain, guarded].includes(toUnicode(wildcard))) return true;
  return /^[a-z2-7]{52}$/.test(wildcard) && needsHash(hostKey ?? '', plain.slice(2, 4) === '--' ? guarded : plain);
}

/** `/[turbo/]HOST/s/…`, or `h` for http. */
export const turboPage: Finder = ({ path, search, hash }) => {
  const [start = '', host, mark] = /^(?:\/turbo)?\/([^/]+)\/([sh])(?:\/|$)/.exec(path) ?? [];
  return candidate(mark === 'h' ? 'http' : 'https', `${host}/${path.slice(start.length)}${search}${hash}`);
};

/** How the label spells a real hyphen is unconfirmed, so only its letters are compared. */
export function turboLabelAgrees({ wildcard }: Hop, { hostKey, hostUnicode }: Address): boolean {
  const letters = (name: string | null) => name?.replace(/[.-]/g, '');
  return letters(wildcard) === letters(hostKey) || letters(toUnicode(wildcard)) === letters(hostUnicode);
}
