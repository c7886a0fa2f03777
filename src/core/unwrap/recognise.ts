// Matches one address against the formats of its host, and reads its target.
import type { Address, Hidden } from '../report.ts';
import { toAddress } from '../url/address.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { Format, RawHop } from './format.ts';
import { formatsFor } from './hosts.ts';
import { candidatesIn, claimIn, pairsNamed } from './query.ts';
import { percent } from './steps.ts';
import { parseTarget } from './target.ts';

export type Reading = { target: Address; written: string } | Hidden;

/** No service repeats its target more often, and each copy costs a parse. */
const MOST_CANDIDATES = 8;

export const cannotTell = (reason: Hidden['reason']): Hidden => ({ reason, claim: null });

function decode(candidate: string, format: Format, hop: RawHop) {
  let written: string | null = candidate;
  for (const step of format.steps ?? (format.find ? [] : [percent])) written = written && step(written, hop);
  const url = written && parseTarget(written);
  return written && url ? { url, written } : null;
}

function withoutTarget(format: Format, hop: RawHop): Hidden | null {
  if (hop.path === '/' && !hop.search) return null;
  if (format.params && pairsNamed(hop, format.params).length) return cannotTell('malformed');
  return { reason: 'opaque', claim: format.claim ? claimIn(hop, format.claim) : null };
}

/** Where a link of this format leads; null if it is one of the service's own pages. */
function read(format: Format, hop: RawHop): Reading | null {
  const found = format.find ? format.find(hop) : candidatesIn(hop, format.params ?? []);
  if (found === null) return null;
  if (typeof found === 'string') return cannotTell(found);

  const candidates = [...new Set(found)];
  if (!candidates.length) return withoutTarget(format, hop);
  if (candidates.length > MOST_CANDIDATES) return cannotTell('conflict');
  const [first, ...others] = candidates.map((candidate) => decode(candidate, format, hop));
  if (others.some((other) => other?.url.href !== first?.url.href)) return cannotTell('conflict');
  if (!first) return cannotTell('malformed');

  const target = toAddress(first.url);
  return !format.agrees || format.agrees(hop, target) ? { target, written: first.written } : cannotTell('conflict');
}

const hasPath = ({ path: wanted, except }: Format, path: string) =>
  (typeof wanted === 'string' ? path === wanted : wanted.test(path)) && !except?.test(path);

function rawPartsOf(address: Address): Omit<RawHop, 'wildcard'> {
  const { href, path } = address;
  const end = href.includes('#') ? href.indexOf('#') : href.length;
  const start = href.indexOf('?');
  return { address, path, search: start < 0 ? '' : href.slice(start, end), hash: href.slice(end) };
}

/** What a lenient server might take the path for: `/%75rl`, `//URL/` and `/url;a` could all be `/url`. */
function lenientReadings(path: string): string[] {
  const folded = decodeUtf8(path)
    .toLowerCase()
    .replace(/;[^/]*/g, '')
    .replace(/\/{2,}/g, '/')
    .replace(/\/$/, '');
  return [folded, `${folded}/`].filter((reading) => reading && reading !== path);
}

function mightRedirect(format: Format, hop: RawHop): boolean {
  if (!hasPath(format, hop.path) || format.except?.test(hop.address.path)) return false;
  return format.params ? pairsNamed(hop, format.params).length > 0 : read(format, hop) !== null;
}

/** The wrapper that an address belongs to, and where it leads; null for an ordinary address. */
export function recognise(address: Address): { format: Format; reading: Reading } | null {
  const formats = formatsFor(address);
  if (!formats?.length) return null;
  const parts = rawPartsOf(address);
  for (const { format, wildcard } of formats) {
    const reading = hasPath(format, parts.path) && read(format, { ...parts, wildcard });
    if (!reading) continue;
    // Another port may be served by another program.
    return { format, reading: address.port === address.defaultPort ? reading : cannotTell('opaque') };
  }
  // Naming the wrapper's own site here would vouch for a link that may well leave it.
  for (const path of lenientReadings(parts.path)) {
    const near = formats.find(({ format, wildcard }) => mightRedirect(format, { ...parts, wildcard, path }));
    if (near) return { format: near.format, reading: cannotTell('malformed') };
  }
  return null;
}
