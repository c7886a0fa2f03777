import { isFileName } from '../names/file-name.ts';
import { hostNamed, listingOf } from '../sites/owner.ts';
import { canParse, parseUrl } from '../url/parse.ts';
import { endOfAddress, isRealHost } from './authority.ts';
import type { ProseLink } from './link.ts';
import { hostAfterBareLogin } from './login.ts';
import { INVISIBLE, matchAt, SLASH_LOOKALIKES, SPACE, UNREGISTERED, UNSPACED } from './patterns.ts';
import { endOfTail, withoutTrailing } from './tail.ts';

/** Far longer than a real label, for padding. Without a limit, a huge word overflows the stack of the regex engine. */
const MAX_LABEL = 8192;
const LETTER = String.raw`(?![${UNSPACED}])[\p{L}\p{N}\p{M}${INVISIBLE}_%+${SLASH_LOOKALIKES}\-]`;
/** Kana and Han that pass for a slash, a hyphen or a Latin letter do not end a name. */
const SPACED = `(?:${LETTER}|[ノ丿ﾉ一ー丨口ロ卜ト丅](?=[a-z.])){1,${MAX_LABEL}}`;
/** A label may mix scripts (`www.extreme網域.com`), unless it is prose between two names (`a.jpとb.com`). */
const MIXED = String.raw`(?<=[a-z]\.)(?![a-z]{2,3}[${UNSPACED}])(?:(?![a-z][ぁ-ん和或])[\p{L}\p{N}\p{M}\-]){1,63}(?=\.[a-z])`;
/** Thai and Korean prose leaves a space before a link, so what touches one belongs to it. */
const THAI_OR_KOREAN = String.raw`(?<![\w.])[\u0E01-\u0E4E\uAC00-\uD7A3]{1,63}(?!www\.)${SPACED}`;
const LABEL = `(?:${MIXED}|${THAI_OR_KOREAN}|[${UNSPACED}]{1,${MAX_LABEL}}|${SPACED})`;
const DOT = String.raw`(?:\.?@{1,64}|\.|(?<=[a-zａ-ｚ\d])[。．｡](?=[a-zａ-ｚ\d]))`;
const NAME = `${LABEL}(?:${DOT}${LABEL}){0,127}`;

/** A word with its dots and `@` signs, or an IPv6 address. */
export const WORD = new RegExp(String.raw`(?=[\p{L}\p{N}])${NAME}|\[[\da-f]{0,4}:[\da-f:.]{1,45}\]`, 'giu');

const HOST = new RegExp(NAME, 'iuy');
const REST_OF_USER = new RegExp(`[:;&=!$*~'][^${SPACE}${UNSPACED}/\\\\?#<>",@]{0,256}@`, 'uy');
const PORT = /:\d+/y;
const TAIL = /\/|\\[\w@.]|\?[\w%-]{1,64}=|#[\w/!]/y;
const NEXT_SENTENCE = new RegExp(`[.][${UNSPACED}]{1,200}$|[。．｡]\\w{1,63}$`, 'u');
const NO_MAILBOX = new RegExp(String.raw`^www\.|\.[a-z]{2,6}[:;&]|%2f|[${SLASH_LOOKALIKES}]`, 'iu');
const CLASSIC_ENDING = /\.(?:com|net|org|gov|edu|com?\.[a-z]{2})$/i;
const CLOSES_EMPHASIS = /[^\n]{0,300}?[^\s_]_(?!\w)/y;

/** A missing space after a full stop ("end.It"), a degree ("B.Sc") or a product. */
const PROSE = /\.(?!Com$|Net$|Org$)\p{Lu}\p{Ll}+$|^(?:ASP|VB|ADO)\.NET$/u;
const NUMBER = /^(?:0x[\da-f]+|\d+)(?:\.(?:0x[\da-f]+|\d+)){0,3}$/i;

interface HostClues {
  /** The path, query and fragment that follow the name. */
  tail: string;
  hasPort: boolean;
  /** Whether the writer marked it as an address, by defanging it, with `//` or as a mail address. */
  isMarked: boolean;
}

function isDisguisedIp(name: string, tail: string): boolean {
  const isUnlikeAmount = /^0x|^0\d+\.|^\d{8,10}$|^127\./i.test(name) || name.split('.').length === 4;
  return isUnlikeAmount && /^\/(?:[a-z]|$)/i.test(tail) && parseUrl(`http://${name}/`) !== null;
}

/** Whether a dotted word without a scheme is meant as a host. */
function isHostName(name: string, { tail, hasPort, isMarked }: HostClues): boolean {
  if (name.length < 50 && NUMBER.test(name)) return isRealHost(name) || isDisguisedIp(name, tail);
  const isSure = isMarked || tail.startsWith('/') || /^www\d?\../i.test(name);
  if (UNREGISTERED.test(name)) return isSure || hasPort || name.endsWith('.example');
  if (!isRealHost(name)) return /^www\.[^.]+\.[^.]/i.test(name);
  return isSure || !(PROSE.test(name) || isFileName(name));
}

/** `paypal.com@evil.com` is a disguised link. `paul.net@example.org` is a mail address, as paul.net is no known site. */
function isSiteAsUser(user: string): boolean {
  if (NO_MAILBOX.test(user)) return true;
  const host = CLASSIC_ENDING.test(user) ? hostNamed(user) : null;
  return host !== null && listingOf(host) !== undefined;
}

/** The underscore of `_dmarc.example.org` is part of the host, unless a second one shows that it is emphasis. */
function leadingUnderscores(text: string, start: number): number {
  if (text[start - 1] !== '_' || matchAt(CLOSES_EMPHASIS, text, start)) return 0;
  return /_+$/.exec(text.slice(Math.max(0, start - 9), start))?.[0].length ?? 0;
}

/** `word`, with the rest of a user name and the host after it if punctuation cut it short. */
function withUser(text: string, start: number, word: string): string {
  const user = matchAt(REST_OF_USER, text, start + word.length);
  if (!user || word.includes('@')) return word;
  const whole = word + user + matchAt(HOST, text, start + word.length + user.length);
  if (user.startsWith("'") || (!user.startsWith(';') && isRealHost(word))) return whole;
  const hasPath = /[/:]/.test(text.charAt(start + whole.length));
  return hasPath && /^[:;]/.test(user) ? whole : word;
}

/** Reads the link or mail address without a scheme that begins with `word`, if it is one. */
export function readBare(text: string, start: number, word: string, isMarked: boolean): ProseLink | null {
  const hostAt = hostAfterBareLogin(text, start);
  if (hostAt) {
    const end = endOfAddress(text, start, hostAt);
    return { href: `https://${text.slice(start, end)}`, end };
  }
  let name = withUser(text, start, word);
  if (!/[.。．｡[]|localhost|^\d{8}|^0x/i.test(name)) return null;
  name = text.slice(start, withoutTrailing(text, start, start + name.length));
  if (!isRealHost(name)) name = name.replace(NEXT_SENTENCE, '');
  const at = name.lastIndexOf('@');
  const host = name.slice(at + 1);
  const before = text.slice(Math.max(0, start - 9), start);
  const hasSlashes = /(?:^|[^\w/])\/\/$/.test(before);
  const isFileOrHandle = /[/\\@$]$/.test(before) && !hasSlashes && at < 0 && !/^www\./i.test(name);
  if (isFileOrHandle || (/version:? $/i.test(before) && /^[\d.]+$/.test(name))) return null;

  const port = matchAt(PORT, text, start + name.length);
  const from = start + name.length + port.length;
  const opening = matchAt(TAIL, text, from) && text.slice(from, from + 2).trim();
  const clues = { tail: opening, hasPort: !!port, isMarked: isMarked || hasSlashes || at > 0 };
  const isHost = host.startsWith('[') ? canParse(`http://${host}`) && !!(port || opening) : isHostName(host, clues);
  if (!isHost || text.startsWith('()', from)) return null;

  const isMail = at > 0 && !port && !hasSlashes && !opening.startsWith('/') && !isSiteAsUser(name.slice(0, at));
  const first = start - leadingUnderscores(text, start);
  if (isMail) return { href: `mailto:${text.slice(first, start)}${name}`, end: from };
  const end = opening ? endOfTail(text, start, from) : from;
  return { href: `https://${text.slice(first, end)}`, end };
}
