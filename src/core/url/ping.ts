import { splitHost } from './host.ts';
import { parseUrl } from './parse.ts';

const LONGEST_PING = 10_000;

/** The sites that a `ping` attribute reports a click to. */
export function pingedSites(ping: string | undefined, base: string | undefined): string[] {
  const targets = ping?.slice(0, LONGEST_PING).split(/\s+/).filter(Boolean) ?? [];
  const urls = targets.map((target) => parseUrl(target) ?? parseUrl(target, base));
  return [...new Set(urls.flatMap((url) => (url && splitHost(url.hostname).site) || []))];
}
