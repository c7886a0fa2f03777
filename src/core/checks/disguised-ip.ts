import type { DisguisedIp } from '../finding.ts';
import { writtenAuthority } from '../url/parse.ts';
import type { AddressSubject } from './subject.ts';

const LONGEST_BAIT = 100;

/** `[::ffff:cb00:7107]` is an IPv4 address dressed as an IPv6 one. */
function mappedAddress(host: string): string | undefined {
  const groups = /^\[::ffff:([\da-f]{1,4}):([\da-f]{1,4})\]$/.exec(host)?.slice(1);
  return groups
    ?.map((group) => Number.parseInt(group, 16))
    .flatMap((pair) => [pair >> 8, pair & 255])
    .join('.');
}

/** `http://3405803783/`, `http://0xcb.0.0161.7/`: an IP address written so that it is not recognised. */
export function disguisedIp({ address: { host, isIp }, written }: AddressSubject): DisguisedIp | null {
  if (!isIp || !host) return null;
  const address = host.startsWith('[') ? mappedAddress(host) : host;
  const bait = (written && writtenAuthority(written)?.host) || host;
  if (!address || bait === address || bait === `${address}.`) return null;
  const marks = [{ part: 'host' as const, start: 0, end: host.length }];
  return { id: 'disguised-ip', bait: bait.slice(0, LONGEST_BAIT), address, reference: null, marks };
}
