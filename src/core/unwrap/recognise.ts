// Matches one address against the formats of its host, and reads its target.
import type { Address, Hidden } from '../report.ts';
import { toAddress } from '../url/address.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { Format, RawHop, Service } from './format.ts';
import { formatsFor } from './hosts.ts';
import { candidatesIn, claimIn, hasMisspeltName, pairsNamed, toRawHop } from './query.ts';
import { launcherOf } from './services/launchers.ts';
import { percent } from './steps.ts';
import { isCutShort, parseContact, parseTarget, urlsIn } from './target.ts';

export interface Target {
  target: Address;
  /** As the wrapper spells it, before parsing. */
  written: string;
}

export interface Doubt {
  hidden: Hidden;
  /** Every target that could be read, although none is believed. */
  candidates: string[];
  /** Whether the link holds more than was read. */
  isPartial?: boolean;
}

export type Reading = Target | Doubt;

/** No service repeats its target more often, and each copy costs a parse. */
const MOST_CANDIDATES = 8;

export const cannotTell = (reason: Hidden['reason'], candidates: string[] = []): Doubt => ({
  hidden: { reason, claim: null },
  candidates,
});

/** Turns a reading into a hidden destination. Its targets stay as candidates, so that they are still checked. */
function doubted(reason: Hidden['reason'], reading: Reading): Doubt {
  return 'target' in reading ? cannotTell(reason, [reading.written]) : { ...reading, hidden: { reason, claim: null } };
}

/** Undoes a format's encodings; null if the text is not of that form. */
export function decode(candidate: string, format: Pick<Format, 'steps' | 'find'>, hop: RawHop): string | null {
  let written: string | null = candidate;
  for (const step of format.steps ?? (format.find ? [] : [percent])) written = written && step(written, hop);
  return written || null;
}

/** What can be read of a target that ends in half an escape or a broken group of base64. */
function readableStart(candidate: string, format: Format, hop: RawHop): string[] {
  for (const dropped of [1, 2, 3]) {
    const written = decode(candidate.slice(0, -dropped), format, hop);
    if (written) return [written];
  }
  return [];
}

/** The target, if all the candidates name the same one. Null stands for a candidate that could not be decoded. */
function agreedTarget(candidates: (string | null)[], role: Service['role']): Reading {
  const readable = candidates.filter((candidate) => candidate !== null);
  if (candidates.length > MOST_CANDIDATES) return cannotTell('conflict', readable);
  // Click trackers wrap a mail's every link, also those that write or call.
  const parse = (text: string) => parseTarget(text) ?? (role === 'tracker' ? parseContact(text) : null);
  const [first, ...others] = candidates.map((candidate) => (candidate === null ? null : parse(candidate)));
  if (others.some((other) => other?.href !== first?.href)) return cannotTell('conflict', readable);
  const [written] = readable;
  if (!first || !written || isCutShort(written)) return cannotTell('malformed', readable);
  return { target: toAddress(first), written };
}

function withoutTarget(format: Format, hop: RawHop): Doubt | null {
  if (hop.path === '/' && !hop.search) return null;
  if (format.params && pairsNamed(hop, format.params).length) return cannotTell('malformed');
  const claim = format.claim ? claimIn(hop, format.claim) : null;
  return { hidden: { reason: 'opaque', claim }, candidates: claim ? [`https://${claim}/`] : [] };
}

/** Where a link of this format leads; null if it is one of the service's own pages. */
function read(format: Format, hop: RawHop): Reading | null {
  const { params = [], find, agrees, role } = format;
  if (params.length && hop.hasUnreadPairs) return { ...cannotTell('conflict'), isPartial: true };
  const found = find ? find(hop) : candidatesIn(hop, params);
  if (found === null) return null;
  if (typeof found === 'string') return cannotTell(found);
  if (!found.length) return withoutTarget(format, hop);

  const candidates = [...new Set(found)];
  const decoded = candidates.map((candidate) => decode(candidate, format, hop));
  const reading = agreedTarget(decoded, role);
  if ('hidden' in reading) {
    const damaged = candidates.filter((_, index) => decoded[index] === null);
    return {
      ...reading,
      candidates: reading.candidates.concat(damaged.flatMap((each) => readableStart(each, format, hop))),
    };
  }
  const isInDoubt = hasMisspeltName(hop, params) || (agrees && !agrees(hop, reading.target));
  return isInDoubt ? doubted('conflict', reading) : reading;
}

const hasPath = ({ path: wanted, except }: Format, path: string) =>
  (typeof wanted === 'string' ? path === wanted : wanted.test(path)) && !except?.test(path);

/** What a lenient server might take the path for: `/%75rl`, `//URL/` and `/url;a` could all be `/url`. */
function lenientReadings(path: string): string[] {
  const folded = decodeUtf8(path)
    .toLowerCase()
    .replace(/;[^/]*/g, '')
    .replace(/\/{2,}/g, '/')
    .replace(/\/$/, '');
  return [folded, `${folded}/`].filter((reading) => reading && reading !== path);
}

/** The reading of a path that only a lenient server would take for this format's. */
function readLeniently(format: Format, hop: RawHop): Reading | null {
  if (!hasPath(format, hop.path) || format.except?.test(hop.address.path)) return null;
  if (format.params && !hop.hasUnreadPairs && !pairsNamed(hop, format.params).length) return null;
  return read(format, hop);
}

export interface Recognised {
  service: Service;
  reading: Reading;
}

function byHost(address: Address): Recognised | null {
  const formats = formatsFor(address);
  if (!formats?.length) return null;
  const hop = toRawHop(address);
  for (const { format, wildcard } of formats) {
    const reading = hasPath(format, hop.path) && read(format, { ...hop, wildcard });
    if (!reading) continue;
    // On an unusual port another program may answer, so the format's target is not believed.
    return { service: format, reading: address.port === address.defaultPort ? reading : doubted('opaque', reading) };
  }
  // The server may accept a misspelt path and redirect. Showing its well-known site as the destination would then mislead.
  for (const path of lenientReadings(hop.path)) {
    for (const { format, wildcard } of formats) {
      const reading = readLeniently(format, { ...hop, wildcard, path });
      if (reading) return { service: format, reading: doubted('malformed', reading) };
    }
  }
  return null;
}

function byScheme(address: Address): Recognised | null {
  const launcher = launcherOf(address);
  if (!launcher) return null;
  return { service: { name: launcher.name, role: 'redirect' }, reading: agreedTarget(launcher.targets, 'redirect') };
}

/** The wrapper that an address belongs to, and where it leads; null for an ordinary address. */
export function recognise(address: Address): Recognised | null {
  const known = address.scheme === 'https' || address.scheme === 'http' ? byHost(address) : byScheme(address);
  if (!known || !('hidden' in known.reading) || known.reading.hidden.reason === 'opaque') return known;
  // The format's own rules failed, so any URL in the link may be the one that the service picks.
  const { service, reading } = known;
  return { service, reading: { ...reading, candidates: reading.candidates.concat(urlsIn(address.href)) } };
}
