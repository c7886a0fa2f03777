import { mayBeFileName } from '../names/file-name.ts';
import { normaliseText } from '../names/letters.ts';
import { isFamiliar } from '../names/suffixes.ts';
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
  /** Whether an ellipsis cuts the host short. */
  isCut: boolean;
  /** Whether other words lead up to the address, or a dot in it may end a sentence. */
  mayBeProse: boolean;
}

const MOST_OTHER_WORDS = 4;

const addressPattern = () =>
  /^[^\p{L}\p{N}]*(?<scheme>(?:https?|ftp):?\/+|https?:)?(?<user>[^/@?#]+@)?(?<name>[\p{L}\p{N}][\p{L}\p{N}\p{M}._-]*)(?::\d+)?(?<rest>[/\\?#].*|[^\p{L}\p{N}]*)$/iu;

function readAddress(text: string, mayBeProse: boolean): NamedSite | null {
  const { scheme, user, name, rest = '' } = addressPattern().exec(text)?.groups ?? {};
  const typed = name?.split('..')[0]?.replace(/[._-]$/, '');
  if (!typed?.includes('.')) return null;
  const isCut = name?.includes('..') ?? false;
  const isAddress = scheme && /^[\d.]{7,15}$/.test(typed);
  const host = isAddress ? splitHost(typed) : hostNamed(typed);
  if (!host) return null;
  const path = /^[/\\?#]/.test(rest) ? (rest.split('..')[0] ?? '') : '';
  const form = scheme ? 'url' : user ? 'mail' : /^www\./i.test(typed) || path.length > 1 ? 'www' : 'bare';
  return { ...host, form, typed, rest: path, isCut, mayBeProse };
}

const DOT = /[.。．｡․﹒·・•‧∙⋅ꓸ܁܂۰٠]/;
const STARTS_ADDRESS = /(?:https?:\/\/|\bwww\.)[!-~\u00C0-\u052F\u1E00-\u1EFF]+|[\w.+-]{1,64}@[a-z\d.-]+/i;

/** Text that is one address, with spaces pushed into it. */
function readSpaced(seen: string, words: string[]): NamedSite | null {
  const isSpelt = words.length > 4 && words.every((word) => word.length <= 2);
  const closed = isSpelt ? seen.replaceAll(' ', '') : seen.replace(/ ?([./@]|:(?= ?\/)) ?/g, '$1').trim();
  return closed.includes(' ') ? null : readAddress(closed, !seen.includes(' .') && !/^(?:http|www)/i.test(closed));
}

/** An address with a few words before it, or any number after it. Longer text speaks of a site and is not its label. */
function readAmongWords(seen: string, words: string[]): NamedSite | null {
  const match = STARTS_ADDRESS.exec(seen);
  if (!match || (match.index > 0 && words.length > MOST_OTHER_WORDS + 1)) return null;
  const address = readAddress(match[0], match.index > 0);
  // A space may also fall inside a name: `www.pay pal.com`.
  return address ?? (words.length <= 3 ? readAddress(seen.replaceAll(' ', ''), false) : null);
}

export function siteNamedBy(text: string | undefined): NamedSite | null {
  if (!text || !DOT.test(text)) return null;
  const seen = normaliseText(text).replace(/^[^\p{L}\p{N}]+/u, '');
  if (!/\. ?\p{L} ?\p{L}|\d\.\d/u.test(seen)) return null;
  const words = seen.split(' ').filter((word) => /[\p{L}\p{N}]/u.test(word));
  const whole = words.length === 1 ? readAddress(words[0] ?? '', false) : null;
  return whole ?? readSpaced(seen, words) ?? readAmongWords(seen, words);
}

/** `ASP.NET`, `Json.NET`, `cs.AI`, `Dr.No`: nobody capitalises a site's suffix and not the rest. */
const PRODUCT = /^[A-Z]{1,4}\.NET$|^(?:[Aa]sp|ASP|[Vv]b|VB)\.net$|[a-z].*\.[A-Z][A-Za-z]*$/;

/** Whether text that parses as a host is read as one. Most such text is the name of a file or a product. */
export function readsAsSite(
  { form, typed, suffix, mayBeProse, isTenant }: NamedSite,
  guarded: Reference | undefined,
): boolean {
  if (form === 'url' || /^www\./i.test(typed)) return true;
  if (guarded) return !mayBeProse || guarded.kind !== 'generic';
  if (mayBeProse || PRODUCT.test(typed) || typed.indexOf('.') < 2 || !suffix) return false;
  return isTenant || (isFamiliar(suffix) && (form === 'www' || !mayBeFileName(typed)));
}
