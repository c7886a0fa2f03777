// Follows a link hop by hop, without any request.
import type { Address, Context, Route, Wrapper } from '../report.ts';
import { toAddress } from '../url/address.ts';
import { parseUrl } from '../url/parse.ts';
import { readClaims } from './claims.ts';
import type { Service } from './format.ts';
import { forwarderTargets } from './forwarders.ts';
import { nameKey, toRawHop } from './query.ts';
import { cannotTell, type Doubt, type Reading, recognise } from './recognise.ts';
import { parseContact } from './target.ts';

/** How many wrappers are seen through. Mail that was forwarded a few times has three or four. */
const MAX_DEPTH = 10;

function privateParamsOf({ private: keys }: Service, address: Address): string[] {
  if (!keys) return [];
  const { pairs, hasUnreadPairs } = toRawHop(address);
  // A link copied from a mail's source has `&amp;` between its parameters.
  const present = pairs
    .map(({ name }) => nameKey(name))
    .filter((key) => keys.includes(key.replace(/^(?:amp;){1,8}/, '')));
  return [...new Set(hasUnreadPairs ? [...present, ...keys] : present)];
}

/** Where a look-up saw this hop redirect to; null if it was not asked. */
function lookedUp(address: Address, resolved: Context['resolved']): Reading | null {
  // A request carries no fragment, so the answer may be filed without it.
  const location = resolved && (resolved[address.href] ?? resolved[address.href.replace(/#.*/s, '')]);
  if (typeof location !== 'string') return null;
  const url = parseUrl(location, address.href);
  const isFollowed = url && (url.protocol === 'https:' || url.protocol === 'http:' || parseContact(location));
  return isFollowed ? { target: toAddress(url), written: location } : cannotTell('malformed');
}

/** The service of a hop that is known only from its look-up. */
const unlistedService = (address: Address): Service => ({
  name: address.hostUnicode ?? address.scheme,
  role: forwarderTargets(address) ? 'tracker' : 'redirect',
});

function hiddenRoute(wrappers: Wrapper[], { hidden, candidates, isPartial }: Doubt): Route {
  const { claims, hasUnreadClaims } = readClaims(candidates);
  return {
    wrappers,
    destination: null,
    hidden,
    forwards: null,
    claims,
    hasUnreadClaims: hasUnreadClaims || isPartial === true,
  };
}

function routeTo(destination: Address, wrappers: Wrapper[], written: string | undefined): Route {
  const targets = forwarderTargets(destination);
  const { claims, hasUnreadClaims, ends } = readClaims(targets ?? []);
  const forwards = targets && { claim: ends.length === 1 ? (ends[0] ?? null) : null };
  return { wrappers, destination, hidden: null, forwards, claims, hasUnreadClaims, written };
}

/** Passes the wrappers that are known, and the hops that were looked up. Never throws. */
export function unwrap(link: Address, resolved?: Context['resolved']): Route {
  const wrappers: Wrapper[] = [];
  let address = link;
  let written: string | undefined;
  while (true) {
    const known = recognise(address);
    const answer = lookedUp(address, resolved);
    const reading = answer ?? known?.reading;
    if (!reading) return routeTo(address, wrappers, written);

    const service = known?.service ?? unlistedService(address);
    const privateParams = privateParamsOf(service, address);
    wrappers.push({ name: service.name, role: service.role, address, privateParams, isLookedUp: answer !== null });
    if ('hidden' in reading) return hiddenRoute(wrappers, reading);
    if (wrappers.length > MAX_DEPTH) return hiddenRoute(wrappers, cannotTell('too-deep', [reading.target.href]));
    address = reading.target;
    written = reading.written;
  }
}
