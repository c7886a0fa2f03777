// Click trackers and redirectors on hosts that no list can know, such as a sender's own. Anyone can copy a shape, so a
// target that is read here is only a claim.
import type { Address } from '../report.ts';
import { splitHost } from '../url/host.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { RawHop } from './format.ts';
import { candidatesIn, nameKey, toRawHop } from './query.ts';
import { decode } from './recognise.ts';
import { SHAPES, type Shape } from './services/shapes.ts';
import { base64, restoreSlash } from './steps.ts';
import { parseClaim, urlsIn } from './target.ts';

/** Every shape shows within this many characters of the path and query. */
const SHAPE_LENGTH = 2000;

/** All shapes as one pattern, which rules out nearly every link in one test. */
const ANY_SHAPE = new RegExp(`^(?:${SHAPES.map(({ pattern }) => pattern.source).join('|')})`);

const anyOf = (...lines: string[]) => `(?:${lines.join(' ').replaceAll(' ', '|')})`;

/** What sites call their own redirectors. */
const REDIRECTOR = anyOf(
  'out outgoing outbound outlink go goto redirect redirector redirection redir click clicks clk away exit leave leaving',
  'external external[-_]link extlink jump link links linkout url track tracking trk deref weiterleitung',
);
const EXTENSION = String.raw`(?:\.[a-z]{2,5})?`;
/** Such a word as any segment of the path, or `r` or `l` as the last one. */
const REDIRECTOR_PATH = new RegExp(`/${REDIRECTOR}${EXTENSION}(?:/|$)|/[rl]${EXTENSION}/?$`, 'i');
const REDIRECTOR_HOST = new RegExp(String.raw`^${REDIRECTOR}\.[^.]+\.`);
const TRACKER_HOST = /^(?:clicks?|clic|e?links?|trk|track|tracking)\d*\.[^.]+\./;

/** Pages that carry another site's URL without going there, and the pages that a tracker's host serves itself. */
const STAYS = anyOf(
  'share[a-z]* create submit search reader log-?in log-?out sign-?in oauth2? auth authorize sso',
  'unsub[a-z]* opt-?out preferences? manage view web-?version oc',
);
const STAYING_PATH = new RegExp(String.raw`\b${STAYS}\b`, 'i');

/** Parameters that say where the user came from. */
const REFERRER = /^(?:ref|referr?er|ref_?url|from|source|src|origin|utm_\w+)$/;

/** A run that is too long and too mixed to be a word or a title. */
const isToken = (run: string) => run.length >= 32 && /\d/.test(run) && /[a-z][A-Z]/.test(run);

function targetsOf(shape: Shape, hop: RawHop): string[] {
  const found = shape.find ? shape.find(hop) : candidatesIn(hop, shape.params ?? []);
  const targets = Array.isArray(found) ? found.flatMap((candidate) => decode(candidate, shape, hop) ?? []) : [];
  return hop.hasUnreadPairs ? targets.concat(urlsIn(hop.address.href)) : targets;
}

/** A URL that is given plain, escaped or in base64, where `aHR0c` is `http`. */
function urlIn(value: string): string[] {
  if (value.startsWith('aHR0c')) return [base64(decodeUtf8(value)) ?? ''];
  return /^https?(?::|%3a)/i.test(value) ? [restoreSlash(decodeUtf8(value))] : [];
}

/** The URLs of other sites in a link such as `/out.php?url=…`, `/go/?https://…` or `/redirect/https://…`. */
function otherSitesIn({ address, path, search, pairs, hasUnreadPairs }: RawHop): string[] {
  const inPath = /\/((?:https?(?::|%3a)|aHR0c).*)/i.exec(path)?.[1];
  const inQuery = pairs.flatMap(({ name, value }) => (REFERRER.test(nameKey(name)) ? [] : [value]));
  const urls = [inPath ?? '', search.slice(1), ...inQuery].flatMap(urlIn);
  const isElsewhere = (written: string) => {
    const url = parseClaim(written);
    return url !== null && splitHost(url.hostname).site !== address.site;
  };
  return urls.filter(isElsewhere).concat(hasUnreadPairs ? urlsIn(address.href) : []);
}

/** The targets that a forwarder names, which may be none; null if the address does not look like one. */
export function forwarderTargets(address: Address): string[] | null {
  const { scheme, href, path, hostKey } = address;
  if (!hostKey || (scheme !== 'https' && scheme !== 'http')) return null;
  const start = href.indexOf('/', scheme.length + '://'.length);
  const head = href.slice(start, start + SHAPE_LENGTH);
  const shape = ANY_SHAPE.test(head) && SHAPES.find(({ pattern }) => pattern.test(head));
  if (shape) return targetsOf(shape, toRawHop(address));

  const folders = path.slice(0, SHAPE_LENGTH);
  const isTrackerHost = TRACKER_HOST.test(hostKey);
  if (!isTrackerHost && !REDIRECTOR_HOST.test(hostKey) && !REDIRECTOR_PATH.test(folders)) return null;
  const beforeTarget = folders.replace(/\/https?(?::|%3a).*/i, '');
  if (STAYING_PATH.test(beforeTarget)) return null;
  const targets = otherSitesIn(toRawHop(address));
  if (targets.length) return targets;
  return isTrackerHost && head.split(/[^\w-]/).some(isToken) ? [] : null;
}
