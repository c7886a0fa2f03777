// Finds out where a hidden link leads by asking its shorteners and trackers, one hop at a time.

import type { MessageKey } from '../_locales/keys.ts';
import { analyze } from '../core/analyze.ts';
import type { Address, Context, Report } from '../core/report.ts';
import { isListedService, nextLookUp } from '../core/unwrap/look-up.ts';
import { siteName } from '../present/host.ts';
import { type Phrase, say, type Translate } from '../present/phrase.ts';

const MOST_HOPS = 10;
export const MOST_SECONDS = 10;
/** A host without https may leave the attempt unanswered, and time must remain to ask it by http. */
const HTTPS_ATTEMPT_MS = 4000;

/** The head of a service's answer. Its body is never read. */
export interface ServiceReply {
  status: number;
  location: string | undefined;
}

/**
 * Takes a `Location` header that was read as one character for each byte, and percent-encodes the bytes beyond ASCII.
 * Browsers do the same, which makes them read an international host name as UTF-8.
 */
export const locationFromBytes = (bytes: string) =>
  bytes.replace(/[\x80-\xFF]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);

/** Makes one request, and follows no redirect. Rejects if the service cannot be reached. */
export type AskService = (href: string, signal: AbortSignal) => Promise<ServiceReply | 'private-address'>;

export interface LookUpFailure {
  reason:
    | 'not-asked'
    | 'unlisted'
    | 'warned'
    | 'private-address'
    | 'unreachable'
    | 'timeout'
    | 'refused'
    | 'page'
    | 'bad-location'
    | 'loop'
    | 'too-many-hops';
  /** The service at which the look-up ended. */
  host: string;
  status?: number;
}

export interface LookUp {
  /** For `Context.resolved`. After a failure it holds the hops before it. */
  resolved: Record<string, string>;
  failure: LookUpFailure | null;
}

/** Endings that are reserved or customary for names inside a home or a company, and Tor's. */
const LOCAL_NAME = /\.(?:localhost|local|localdomain|internal|intranet|lan|home|corp|private|arpa|onion|box)$/;

/** Only such an address is requested, so that a link cannot aim a request at the user's own network. */
export function isPublicWebAddress({ scheme, hostKey, port, defaultPort, isIp }: Address): boolean {
  const isWeb = (scheme === 'http' || scheme === 'https') && port === defaultPort;
  const name = hostKey ?? '';
  return isWeb && !isIp && name.includes('.') && !LOCAL_NAME.test(name);
}

/**
 * Whether the host's name has a warning. The link's text is left out, because a text that names another site is the
 * usual reason for a look-up.
 */
export const hasWarning = ({ scheme, host }: Address, { protect, trusted, page, sender }: Context) =>
  analyze(`${scheme}://${host}/`, { protect, trusted, page, sender }).verdict !== 'clear';

/** A user name and password in a link are not sent, and a fragment never is. */
function requestUrl({ href }: Address): string {
  const { origin, pathname, search } = new URL(href);
  return origin + pathname + search;
}

const REDIRECTS = [301, 302, 303, 307, 308];

/**
 * An `http:` address is asked by https first, so that nobody on the way can read the link or forge the answer. It is
 * asked as written only if the host cannot be reached that way, or sends the request back to http.
 */
async function askHttpsFirst(href: string, ask: AskService, signal: AbortSignal): ReturnType<AskService> {
  if (href.startsWith('https:')) return ask(href, signal);
  const attempt = AbortSignal.any([signal, AbortSignal.timeout(HTTPS_ATTEMPT_MS)]);
  const reply = await ask(href.replace('http:', 'https:'), attempt).catch(() => null);
  const isSentBack = typeof reply === 'object' && reply?.location === href;
  if (reply && !isSentBack) return reply;
  signal.throwIfAborted();
  return ask(href, signal);
}

/** Where `hop` leads, or why that was not learnt. */
async function askHop(hop: Address, ask: AskService, signal: AbortSignal): Promise<string | LookUpFailure> {
  const host = hop.hostKey ?? '';
  const reply = await askHttpsFirst(requestUrl(hop), ask, signal).catch(() =>
    signal.aborted ? 'timeout' : 'unreachable',
  );
  if (typeof reply === 'string') return { reason: reply, host };
  const { status, location } = reply;
  if (status >= 200 && status < 300) return { reason: 'page', host };
  if (!REDIRECTS.includes(status)) return { reason: 'refused', host, status };
  if (!location || !URL.canParse(location, hop.href)) return { reason: 'bad-location', host };
  return new URL(location, hop.href).href;
}

/** Why a route that has no more hops to ask still has no destination. */
function deadEnd({ hidden, wrappers }: Report): LookUpFailure | null {
  if (hidden?.reason !== 'too-deep') return null;
  const isLoop = new Set(wrappers.map(({ address }) => address.href)).size < wrappers.length;
  return { reason: isLoop ? 'loop' : 'too-many-hops', host: wrappers.at(-1)?.address.hostKey ?? '' };
}

/**
 * Asks the first hop, which the user chose, and after it only known shorteners and trackers. Any other host may be the
 * destination itself, which must get no request.
 */
export async function lookUp(
  href: string,
  context: Context,
  ask: AskService,
  signal = AbortSignal.timeout(MOST_SECONDS * 1000),
): Promise<LookUp> {
  const resolved = { ...context.resolved };
  let asked = 0;
  for (;;) {
    const report = analyze(href, { ...context, resolved });
    const hop = nextLookUp(report);
    const end = deadEnd(report);
    if (end || !hop) return { resolved, failure: end };
    const host = hop.hostKey ?? '';
    if (hop.href in resolved) return { resolved, failure: { reason: 'loop', host } };
    if (!isPublicWebAddress(hop)) return { resolved, failure: { reason: 'not-asked', host } };
    if (hasWarning(hop, context)) return { resolved, failure: { reason: 'warned', host } };
    if (asked && !isListedService(hop)) return { resolved, failure: { reason: 'unlisted', host } };
    if (asked++ === MOST_HOPS) return { resolved, failure: { reason: 'too-many-hops', host } };
    const answer = await askHop(hop, ask, signal);
    if (typeof answer !== 'string') return { resolved, failure: answer };
    resolved[hop.href] = answer;
  }
}

const FAILURES: Record<LookUpFailure['reason'], MessageKey> = {
  'not-asked': 'lookUpNotAsked',
  unlisted: 'lookUpUnlisted',
  warned: 'lookUpWarned',
  'private-address': 'lookUpPrivate',
  unreachable: 'lookUpUnreachable',
  timeout: 'lookUpTimeout',
  refused: 'lookUpRefused',
  page: 'lookUpPage',
  'bad-location': 'lookUpBadLocation',
  loop: 'lookUpLoop',
  'too-many-hops': 'lookUpTooManyHops',
};

export const failureSentence = (t: Translate, { reason, host, status = 0 }: LookUpFailure): Phrase =>
  say(t, FAILURES[reason], { host: siteName(host), status, seconds: MOST_SECONDS, hops: MOST_HOPS });
