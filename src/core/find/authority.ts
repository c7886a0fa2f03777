import { registeredDomain } from '../url/host.ts';
import { parseUrl } from '../url/parse.ts';
import { INVISIBLE, matchAt, UNSPACED } from './patterns.ts';
import { endOfTail, withoutTrailing } from './tail.ts';

/** Unusual spaces before an `@` are padding, which pushes the real host out of sight. */
const AUTHORITY = /(?:[^\p{White_Space}/\\?#<>]|[^\P{Zs} ]+@(?=[^\s.]{1,63}\.\S))*/uy;
const IPV6 = /\[[\da-f:.]*(?:%[\w.]*)?\]/iy;
const PORT = /:(?:-?[a-z\d]+|(?=\/))/iy;
const PROSE_THEN_MAIL = new RegExp(`[${UNSPACED}、。，：][\\w.+-]{1,64}@[^@]*$`, 'u');
/** A place where the host may end and the sentence resume. */
const BREAK = new RegExp(String.raw`[^\p{L}\p{N}\p{M}${INVISIBLE}._%\-]|\.\.|(?<=[a-z\d])[${UNSPACED}]`, 'giu');
const MAX_BREAKS_TRIED = 8;

/** Whether a browser would read `name` as an IPv4 address or a name below a real top-level domain. */
export function isRealHost(name: string): boolean {
  // Only the last 80 characters, which hold any top-level domain, are looked at, because converting a long international name takes quadratic time.
  const ending = name
    .replace(new RegExp(`[${INVISIBLE}]`, 'gu'), '')
    .slice(-80)
    .toLowerCase();
  if (/^\d{1,3}(?:\.\d{1,3}){3}$/.test(ending)) return ending.split('.').every((part) => Number(part) < 256);
  const last = /.[.。．｡]([^.。．｡]+)$/.exec(ending)?.[1];
  if (!last || /[:@]/.test(last)) return false;
  const top = /^[a-z\d-]+$/.test(last) ? last : parseUrl(`http://${last}/`)?.hostname;
  // Some countries, such as South Africa, list only their second levels.
  const second = /([a-z]+)\.[a-z]+$/.exec(ending)?.[1] ?? 'b';
  return top !== undefined && registeredDomain(`a.a.${second}.${top}`) !== null;
}

/**
 * How much of `written` is the host. Browsers allow `,`, `'` and `。` in one, so `paypal.com'.evil.com` opens evil.com.
 * The longest reading that is a real host is therefore taken.
 */
function hostLength(written: string): number {
  const breaks = Array.from(written.matchAll(BREAK), (match) => match.index);
  const ends = [...breaks.slice(-MAX_BREAKS_TRIED), written.length].reverse();
  const real = ends.find((end) => isRealHost(written.slice(0, withoutTrailing(written, 0, end))));
  return real ?? breaks[0] ?? written.length;
}

/** The user name, host and port as a browser delimits them, cut at a closing quote or at the start of a second link. */
function authorityAt(text: string, start: number, from: number): string {
  const run = matchAt(AUTHORITY, text, from);
  const opener = text.charAt(start - 1);
  const closer = /["'`|]/.test(opener) ? run.indexOf(opener) : -1;
  if (closer >= 0) return run.slice(0, closer);
  return text[from + run.length] === '/' ? run.replace(/[^\w.@-](?:https?|ftp):$/i, '') : run;
}

/** Where the link that begins at `start` ends, given that its user name or host begins at `from`. */
export function endOfAddress(text: string, start: number, from: number): number {
  const authority = authorityAt(text, start, from);
  const isInProse = start > 0 && /\S/.test(text.charAt(start - 1));
  const userLength = isInProse && PROSE_THEN_MAIL.test(authority) ? 0 : authority.lastIndexOf('@') + 1;
  const rest = authority.slice(userLength);
  const host = matchAt(IPV6, rest, 0) || (rest.split(/[:@]/, 1)[0] ?? '');
  // Before a path, whatever stands there is the host, even one that a browser refuses.
  const isDelimited =
    text[from + authority.length] === '/' && !/[\s"()[\]，、（）]/.test(host) && !/[,;|。]/.test(host);
  let end = from + userLength + (host.startsWith('[') || isDelimited ? host.length : hostLength(host));
  end += matchAt(PORT, text, end).length;
  return /[/\\?#]/.test(text.charAt(end)) ? endOfTail(text, start, end) : withoutTrailing(text, start, end);
}
