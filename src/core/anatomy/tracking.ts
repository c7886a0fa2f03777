import type { Address, Report } from '../report.ts';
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

/** Before each parameter. Some servers also part them with `;`, but one without a name after it belongs to a value. */
const PARAMETER_START = /(?=&)|(?<!&amp)(?=;[\w.%[\]-]+=)/;
const SEPARATOR = /^(?:&amp;|[?&;])/;

/** Cut as text, since `URLSearchParams` would respell the rest. */
function withoutTracking(address: Address): string {
  const [, before = '', query = '', fragment = ''] = /^([^?#]*)([^#]*)(.*)/s.exec(address.href) ?? [];
  const isTracking = trackingTest(address);
  const nameOf = (parameter: string) => decodeUtf8(parameter.replace(SEPARATOR, '').split('=', 1)[0] ?? '');
  const kept = query
    .split(PARAMETER_START)
    .filter((parameter) => !isTracking(nameOf(parameter)))
    .join('');
  if (kept === query) return address.href;
  const rest = kept.replace(SEPARATOR, '');
  return before + (rest && `?${rest}`) + fragment;
}

export function cleanLink({ wrappers, destination, forwards }: Report): string | null {
  // A link to an archived or translated page is kept as it is: the sender meant that copy, and its query may select it.
  const proxy = wrappers.find(({ role, privateParams }) => role === 'proxy' && !privateParams.length);
  if (proxy) return proxy.address.href;
  if (destination) return forwards ? null : withoutTracking(destination);
  // A short link is the same for everyone. A gateway's or a tracker's link says whom it was sent to.
  const last = wrappers.at(-1);
  return last?.role === 'shortener' ? withoutTracking(last.address) : null;
}
