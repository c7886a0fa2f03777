// Which hops can be asked where they lead.
import type { Address, Report } from '../report.ts';
import { forwarderTargets } from './forwarders.ts';
import { recognise } from './recognise.ts';

/** True for a shortener, tracker or gateway whose target cannot be read, and for what looks like a forwarder. */
export function mayLookUp(address: Address): boolean {
  if (address.scheme !== 'https' && address.scheme !== 'http') return false;
  const known = recognise(address);
  // A proxy would fetch the page itself.
  return known ? known.service.role !== 'proxy' && 'hidden' in known.reading : forwarderTargets(address) !== null;
}

/** The hop to ask next; null once the route has reached an ordinary address, or cannot be followed further. */
export function nextLookUp({ destination, wrappers }: Report): Address | null {
  const last = wrappers.at(-1);
  const hop = destination ?? (last && !last.isLookedUp ? last.address : null);
  return hop && mayLookUp(hop) ? hop : null;
}

/** Anyone can give a page the shape of a forwarder, so a hop whose host is not listed may be the destination itself. */
export const isListedService = (address: Address) => recognise(address) !== null;
