import { mayBeFileName } from '../names/file-name.ts';
import { asLatin, isAscii, normaliseText, withoutPictures } from '../names/letters.ts';
import { readsAsSuffix } from '../names/suffixes.ts';
import { type HostParts, splitHost } from '../url/host.ts';
import type { Reference } from './listed.ts';
import { hostNamed } from './owner.ts';

/** The site that a link's text gives as the link's address. */
export interface NamedSite extends HostParts {
  /** `url` has a scheme, `www` starts so or has a path, `bare` is a name alone, `mail` is an e-mail address. */
  form: 'url' | 'www' | 'bare' | 'mail';
  /** As typed, to tell `ASP.NET` from a site. */
  typed: string;
  /** What follows the host, up to an ellipsis. */
  rest: string;
  /** Which part an ellipsis cuts short. */
  cutIn: 'host' | 'rest' | null;
  /** Whether other words lead up to the address, or a dot in it may end a sentence. */
  mayBeProse: boolean;
  /** The rest of the text. */
  around: string;
}

const MOST_ADDRESSES = 8;

const addressPattern = () =>
  /^[^\p{L}\p{N}]*(?<scheme>(?:https?|ftp):?\/+|https?:)?(?<user>[^/@?#]+@)?(?<name>[\p{L}\p{N}][\p{L}\p{N}\p{M}._-]*)(?::\d+)?(?<rest>[/\\?#].*|[^\p{L}\p{N}]*)$/iu;

/** The host that a reader sees, even with look-alikes in its suffix: `paypal.cоm` with a Cyrillic о, `paypal.c0m`. */
function hostAsRead(typed: string): HostParts | null {
  // Dates, prices and abbreviations.
  if (/\.(?:\d*|.)$/.test(typed)) return null;
  const plain = (suffix: string) => asLatin(suffix).replaceAll('0', 'o').replace('corn', 'com');
  const mended = typed.toLowerCase().replace(/(?<=\.)(?:[^.]{2,3}\.)?[^.]+$/, plain);
  const mendedHost = mended === typed.toLowerCase() ? null : hostNamed(mended);
  // `cο.uk` with a Greek ο could be registered, but is read as the suffix.
  return mendedHost?.suffix?.includes('.') ? mendedHost : (hostNamed(typed) ?? mendedHost);
}

function readAddress(text: string, mayBeProse: boolean, around = ''): NamedSite | null {
  const { scheme, user, name, rest = '' } = addressPattern().exec(text)?.groups ?? {};
  const typed = name?.split('..')[0]?.replace(/[._-]$/, '');
  if (!typed?.includes('.')) return null;
  const isIp = scheme && /^[\d.]{7,15}$/.test(typed);
  const host = isIp ? splitHost(typed) : hostAsRead(typed);
  if (!host) return null;
  const path = /^[/\\?#]/.test(rest) ? (rest.split('..')[0] ?? '') : '';
  const form = scheme ? 'url' : user ? 'mail' : /^www\./i.test(typed) || path.length > 1 ? 'www' : 'bare';
  const cutIn = name?.includes('..') ? 'host' : rest.includes('..') ? 'rest' : null;
  return Object.assign(host, { form, typed, rest: path, cutIn, mayBeProse, around } as const);
}

/** More words of one or two letters than this are a name that is spelt out: `p a y p a l . c o m`. */
const MOST_SHORT_WORDS = 4;
/** A space or two may fall inside an address. */
const MOST_PIECES = 3;

/** Text that is one address, with spaces pushed into it. */
function readSpaced(seen: string, words: string[]): NamedSite | null {
  const isSpelt = words.length > MOST_SHORT_WORDS && words.every((word) => word.length <= 2);
  const closed = isSpelt ? seen.replaceAll(' ', '') : seen.replace(/ ?([./@]|:(?= ?\/)) ?/g, '$1').trim();
  return closed.includes(' ') ? null : readAddress(closed, !seen.includes(' .') && !/^(?:http|www)/i.test(closed));
}

// Latin, Greek and Cyrillic: in Chinese and Japanese, no space parts an address from the words beside it.
const LETTER = String.raw`a-z\d\u00C0-\u058F\u1E00-\u1EFF`;
const ADDRESS_AMONG_WORDS = new RegExp(
  String.raw`(?:https?:\/\/|(?<![${LETTER}_.-]))(?:[\w.+-]{1,64}@)?[${LETTER}_-]{1,63}\.[${LETTER}][${LETTER}._-]*(?::\d+)?(?:[/\\?#][!-~]*)?`,
  'gi',
);

function readAmongWords(seen: string, words: string[]): NamedSite[] {
  // A word may be glued to the front of a URL.
  const parted = seen.replace(/(?<=[\w.])(?=https?:\/\/)/i, ' ');
  const found = [...parted.matchAll(ADDRESS_AMONG_WORDS)].slice(0, MOST_ADDRESSES).flatMap(({ 0: address, index }) => {
    const around = `${parted.slice(0, index)} ${parted.slice(index + address.length)}`.trim();
    const isBare = !/^(?:https?:|www\.)|@/i.test(address);
    return readAddress(address, index > 0 || isBare, around) ?? [];
  });
  // A space may also fall inside a name: `www.pay pal.com`.
  const isSplit =
    words.length <= MOST_PIECES && /^(?:https?:|www\.)/i.test(seen) && found.every(({ mayBeProse }) => mayBeProse);
  const joined = isSplit ? readAddress(seen.replaceAll(' ', ''), false) : null;
  return joined ? [joined] : found;
}

const DOTS = '[.。．｡․﹒·・•‧∙⋅ꓸ܁܂۰٠]';
/** A dot before what could be a suffix: no space, no short number (`3.5`), and no East Asian sentence. */
const DOT_IN_NAME = new RegExp(String.raw`${DOTS}(?!\s|\.|\d\d?\b|[\u3000-\u9FFF]{5}|$)`);
const IP_URL = /\/\d+\.\d/;
/** `paypal. com`, but not `13. Januar` or `Dr. No`. */
const SPACED_DOT = new RegExp(String.raw`${DOTS}(?<=\D{3}.|\s.)\s+\S`);
/** Three words in a row. Text with these is no address with spaces pushed into it. */
const SENTENCE = /[^\s./]{2} [^\s./]{2,20} [^\s./]{2}/;

/** A quick test that spares most texts the full reading. */
const mayHoldAddress = (text: string) =>
  DOT_IN_NAME.test(text) || IP_URL.test(text) || (SPACED_DOT.test(text) && !SENTENCE.test(text));

/** The text as it looks, with plain letters in a scheme that only looks like `https`. */
function asRead(text: string): string {
  if (isAscii(text)) return normaliseText(text);
  const plainScheme = (scheme: string) => /^https?$/.exec(asLatin(scheme.toLowerCase()))?.[0] ?? scheme;
  return normaliseText(withoutPictures(text)).replace(/\p{L}{4,5}(?=:\/)/u, plainScheme);
}

/** The addresses that a link's text holds, in order. */
export function sitesNamedBy(text: string | undefined): NamedSite[] {
  if (!text || !mayHoldAddress(text)) return [];
  const seen = asRead(text).replace(/^[^\p{L}\p{N}]+/u, '');
  if (!/\. ?\p{L} ?[\p{L}0]|\.0\p{L}/u.test(seen) && !IP_URL.test(seen)) return [];
  const words = seen.split(' ').filter((word) => /[\p{L}\p{N}]/u.test(word));
  const isGlued = /^[^/]+https?:\/\/|^[^/]*[\u3040-\u9FFF][a-z\d-]+\./i.test(seen);
  const whole = isGlued
    ? null
    : ((words.length === 1 ? readAddress(words[0] ?? '', false) : null) ?? readSpaced(seen, words));
  if (whole) return [whole];
  return /\S\.\S/.test(seen) ? readAmongWords(seen, words) : [];
}

/** `ASP.NET`, `Json.NET`, `cs.AI`, `Dr.No`: nobody capitalises a site's suffix and not the rest. */
const PRODUCT = /^[A-Z]{1,4}\.NET$|^(?:[Aa]sp|ASP|[Vv]b|VB)\.net$|[a-z].*\.[A-Z][A-Za-z]*$/;

/** Whether text that parses as a host is read as one. Most such text is the name of a file or a product. */
export function readsAsSite(
  { form, typed, suffix, mayBeProse, isTenant }: NamedSite,
  wellKnown: Reference | undefined,
): boolean {
  if (form === 'url' || /^www\./i.test(typed)) return true;
  if (wellKnown) return !mayBeProse || wellKnown.kind !== 'generic';
  if (mayBeProse || PRODUCT.test(typed) || typed.indexOf('.') < 2 || !suffix) return false;
  return isTenant || (readsAsSuffix(suffix) && (form === 'www' || !mayBeFileName(typed)));
}
