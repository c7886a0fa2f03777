import type { Host } from '../references/owner.ts';
import { registeredDomain, splitHost } from '../url/host.ts';
import { parseUrl } from '../url/parse.ts';
import { isAscii, twinOf } from './letters.ts';

/** The site that a link's text gives as the link's address. */
export interface NamedSite extends Host {
  /** `url` has a scheme, `www` starts so or has a path, `bare` is a name alone, `mail` is an e-mail address. */
  form: 'url' | 'www' | 'bare' | 'mail';
  /** As typed, to tell `ASP.NET` from a site. */
  typed: string;
  /** What follows the host, up to an ellipsis. */
  rest: string;
  /** Whether an ellipsis cuts the host short. */
  isCut: boolean;
  /** Whether the text has other words, or spaces inside the address. */
  isLoose: boolean;
}

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]+/gu;
const LONGEST_TEXT = 2048;
const MOST_OTHER_WORDS = 4;

/** Text as it looks: without what cannot be seen, in reading order, and with plain dots and slashes. */
export function asSeen(text: string): string {
  if (isAscii(text)) return text.replace(/\s+/g, ' ').slice(0, LONGEST_TEXT);
  return text
    .replace(/\u202E([^\u202C]{1,2048})/g, (_, reversed: string) => [...reversed].reverse().join(''))
    .replace(INVISIBLE, '')
    .replace(/\s+/g, ' ')
    .slice(0, LONGEST_TEXT)
    .normalize('NFKC')
    .replace(/[^\p{ASCII}\p{Ll}\p{Lu}\p{M}](?=[a-z\d/∕⁄]|$)/giu, (sign) => twinOf(sign)?.match(/^[./:]$/)?.[0] ?? sign);
}

/** A typed name as a host, if a registry has such a suffix. */
export function hostNamed(name: string): Host | null {
  const url = name.length <= 253 ? parseUrl(`http://${name}/`) : null;
  const host = url && splitHost(url.hostname);
  return host?.hostKey && (registeredDomain(host.hostKey) || /^gov\.uk$/.test(host.hostKey)) ? host : null;
}

const ADDRESS =
  /^[^\p{L}\p{N}]*(?<scheme>(?:https?|ftp):?\/+|https?:)?(?<user>[^/@?#]+@)?(?<name>[\p{L}\p{N}][\p{L}\p{N}\p{M}._-]*)(?::\d+)?(?<rest>[/\\?#].*|[^\p{L}\p{N}]*)$/iu;

function readAddress(text: string, isLoose: boolean): NamedSite | null {
  const { scheme, user, name, rest = '' } = ADDRESS.exec(text)?.groups ?? {};
  const typed = name?.split('..')[0]?.replace(/[._-]$/, '');
  if (!typed?.includes('.')) return null;
  const isCut = name?.includes('..') ?? false;
  const isAddress = scheme && /^[\d.]{7,15}$/.test(typed);
  const host = isAddress ? splitHost(typed) : hostNamed(typed);
  if (!host) return null;
  const path = /^[/\\?#]/.test(rest) ? (rest.split('..')[0] ?? '') : '';
  const form = scheme ? 'url' : user ? 'mail' : /^www\./i.test(typed) || path.length > 1 ? 'www' : 'bare';
  return { ...host, form, typed, rest: path, isCut, isLoose };
}

const STARTS_ADDRESS = /(?:https?:\/\/|\bwww\.)[!-~]+|[\w.+-]{1,64}@[a-z\d.-]+/i;

export function siteNamedBy(text: string | undefined): NamedSite | null {
  if (!text || !/[.。．｡․﹒·・•‧∙⋅ꓸ܁܂۰٠]/.test(text)) return null;
  const seen = asSeen(text).replace(/^[^\p{L}\p{N}]+/u, '');
  if (!/\. ?\p{L} ?\p{L}|\d\.\d/u.test(seen)) return null;
  const words = seen.split(' ').filter((word, index) => index === 0 || /[\p{L}\p{N}]/u.test(word));
  const whole = words.length === 1 && readAddress(words[0] ?? '', false);
  if (whole) return whole;
  const isSpelt = words.length > 4 && words.every((word) => word.length <= 2);
  const closed = isSpelt ? seen.replaceAll(' ', '') : seen.replace(/ ?([./@]|:(?= ?\/)) ?/g, '$1').trim();
  const spaced = !closed.includes(' ') && readAddress(closed, true);
  if (spaced) return spaced;
  const inside = words.length <= MOST_OTHER_WORDS + 1 && STARTS_ADDRESS.exec(seen)?.[0];
  return inside ? (readAddress(inside, true) ?? readAddress(closed.replaceAll(' ', ''), true)) : null;
}
