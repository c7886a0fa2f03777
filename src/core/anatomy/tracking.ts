import type { Address } from '../report.ts';
import { decodeUtf8 } from '../url/percent.ts';
import { EVERYWHERE, ON_SITES } from './tracking-parameters.ts';

const wordsOf = (list: string) => list.trim().split(/\s+/);

/** Tells the tracking parameters of `address` by their decoded names. */
export function trackingTest({ scheme, site, isTenant }: Address): (name: string) => boolean {
  if (!site || !scheme.startsWith('http')) return () => false;
  const isHere = (listed: string) => listed === site || (!isTenant && site.startsWith(`${listed}.`));
  const local = ON_SITES.filter(([sites]) => wordsOf(sites).some(isHere)).map(([, names]) => names);
  const names = [EVERYWHERE, ...local].flatMap(wordsOf);
  const whole = new Set(names);
  const starts = names.filter((name) => name.endsWith('*')).map((name) => name.slice(0, -1));
  return (name) => {
    const key = name.toLowerCase();
    return whole.has(key) || starts.some((start) => key.startsWith(start));
  };
}

/** The address without its tracking parameters. Cut as text, since `URLSearchParams` would respell the rest. */
export function cleanLink(address: Address): string {
  const { href } = address;
  const end = href.includes('#') ? href.indexOf('#') : href.length;
  const start = href.indexOf('?');
  if (start < 0 || start > end) return href;
  const isTracking = trackingTest(address);
  const pairs = href.slice(start + 1, end).split('&');
  const kept = pairs.filter((pair) => !isTracking(decodeUtf8(pair.split('=', 1)[0] ?? '')));
  if (kept.length === pairs.length) return href;
  return href.slice(0, start) + (kept.some(Boolean) ? `?${kept.join('&')}` : '') + href.slice(end);
}
