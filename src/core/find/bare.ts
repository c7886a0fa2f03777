import { canParse } from '../url/parse.ts';
import { isRealHost } from './authority.ts';
import { isMeantAsHost } from './bare-host.ts';
import { INVISIBLE, SLASH_LOOKALIKES, SPACE, UNSPACED } from './characters.ts';
import { type Match, matchAt } from './found.ts';
import { endOfTail, withoutTrailing } from './tail.ts';

const LETTER = String.raw`(?![${UNSPACED}])[\p{L}\p{N}\p{M}${INVISIBLE}_%+${SLASH_LOOKALIKES}\-]`;
/** Kana and Han that pass for a slash, a hyphen or a Latin letter do not end a name. */
const SPACED = `(?:${LETTER}|[ノ丿ﾉ一ー丨口ロ卜ト丅](?=[a-z.]))+`;
/** Between two dots scripts can mix, unless that reads as the end of one name, a word, and the start of the next. */
const MIXED = String.raw`(?<=[a-z]\.)(?![a-z]{2,3}[${UNSPACED}])(?:(?![a-z][ぁ-ん和或])[\p{L}\p{N}\p{M}\-]){1,63}(?=\.[a-z])`;
/** Thai and Korean prose leaves a space before a link, so what touches one belongs to it. */
const THAI_OR_KOREAN = String.raw`(?<![\w.])[\u0E01-\u0E4E\uAC00-\uD7A3]{1,63}(?!www\.)${SPACED}`;
const LABEL = `(?:${MIXED}|${THAI_OR_KOREAN}|[${UNSPACED}]+|${SPACED})`;
const DOT = String.raw`(?:\.?@+|\.|(?<=[a-zａ-ｚ\d])[。．｡](?=[a-zａ-ｚ\d]))`;
const NAME = `${LABEL}(?:${DOT}${LABEL})*`;

/** A word with its dots and `@` signs, or an IPv6 address. */
export const WORD = new RegExp(String.raw`(?=[\p{L}\p{N}])${NAME}|\[[\da-f]{0,4}:[\da-f:.]{1,45}\]`, 'giu');

const HOST = new RegExp(NAME, 'iuy');
const REST_OF_USER = new RegExp(`[:;&=!$*~'][^${SPACE}${UNSPACED}/\\\\?#<>",@]{0,256}@`, 'uy');
const PORT = /:\d+/y;
const TAIL = /\/|\\[\w@.]|\?[\w%-]{1,64}=|#[\w/!]/y;
const NEXT_SENTENCE = new RegExp(`[.][${UNSPACED}]{1,200}$|[。．｡]\\w{1,63}$`, 'u');
/** No mailbox is named like this, so what follows the `@` is a host that the reader is meant to overlook. */
const SITE_AS_USER = new RegExp(
  String.raw`^www\.|\.(?:com|net|org|gov|edu|com?\.[a-z]{2})(?:$|[:;&])|%2f|[${SLASH_LOOKALIKES}]`,
  'iu',
);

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
export function readBare(text: string, start: number, word: string, isMarked: boolean): Match | null {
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
  const evidence = { tail: opening, hasPort: !!port, isMarked: isMarked || hasSlashes || at > 0 };
  const isHost = host.startsWith('[')
    ? canParse(`http://${host}`) && !!(port || opening)
    : isMeantAsHost(host, evidence);
  if (!isHost || text.startsWith('()', from)) return null;

  const isMail = at > 0 && !port && !hasSlashes && !opening.startsWith('/') && !SITE_AS_USER.test(name.slice(0, at));
  if (isMail) return { href: `mailto:${name}`, end: from };
  const end = opening ? endOfTail(text, start, from) : from;
  return { href: `https://${text.slice(start, end)}`, end };
}
