import type { HostParts } from './host.ts';

export type Reach = 'this-computer' | 'private' | 'public';

function reachOfIpv4(first: number, second: number): Reach {
  if (first === 127 || first === 0) return 'this-computer';
  const isPrivate =
    first === 10 ||
    (first === 172 && second >= 16 && second < 32) ||
    (first === 192 && second === 168) ||
    (first === 169 && second === 254) ||
    (first === 100 && second >= 64 && second < 128);
  return isPrivate ? 'private' : 'public';
}

/** `ip` is as the URL parser serialises it. */
export function reachOf(ip: string): Reach {
  if (!ip.startsWith('[')) {
    const [first = 0, second = 0] = ip.split('.').map(Number);
    return reachOfIpv4(first, second);
  }
  const mapped = /^\[::ffff:(\w+):\w+\]$/.exec(ip)?.[1];
  if (mapped) return reachOfIpv4(Number.parseInt(mapped, 16) >> 8, Number.parseInt(mapped, 16) & 255);
  if (ip === '[::1]' || ip === '[::]') return 'this-computer';
  return /^\[f(?:[cd]\w|e[89ab])\w:/.test(ip) ? 'private' : 'public';
}

/** Endings that are reserved or customary for names inside a home or a company. */
const LOCAL_NAME =
  /^[^.]+$|\.(?:localhost|local|localdomain|internal|intranet|lan|home|corp|private|arpa)$|(?:^|\.)(?:fritz\.box|speedport\.ip)$/;

/** Whether the host lies on this computer or in the user's own network. */
export const isLocal = ({ hostKey, isIp }: HostParts): boolean =>
  hostKey !== null && (isIp ? reachOf(hostKey) !== 'public' : LOCAL_NAME.test(hostKey));
