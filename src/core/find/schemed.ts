import { endOfAddress } from './authority.ts';
import type { ProseLink } from './link.ts';
import { hostAfterLogin } from './login.ts';
import { matchAt } from './patterns.ts';
import { endOfTail, withoutTrailing } from './tail.ts';

/** Schemes without `//`, each with what must follow it: "Note:this" and "data: 5" are prose. */
const OPAQUE = [
  String.raw`mailto:(?=[^\s<>])`,
  String.raw`(?:tel|sms|callto|fax|facetime):(?=[+(*]{0,2}\d)`,
  String.raw`urn:(?=[a-z\d-]{1,32}:\S)`,
  String.raw`data:(?=[a-z]{1,20}/[\w.+-]{1,80}[;,]|;base64,|,\S)`,
  String.raw`(?:javascript|vbscript):(?=\S)`,
  '(?:blob|view-source|filesystem|jar|microsoft-edge):(?=[a-z]{1,20}:/|null/)',
  String.raw`(?:sips?|xmpp|news):(?=[\w+-]{1,64}[.@]\w)`,
  String.raw`(?:bitcoin|ethereum|monero):(?=\w{20})`,
  String.raw`(?:ms-[a-z-]{1,30}|search-ms|spotify|skype|intent):(?=[\w#]|/[^/])`,
  String.raw`magnet:(?=\?)|geo:(?=-?\d)|about:(?=blank|config|srcdoc)|file:(?=/[^/]|\\)`,
].join('|');

/** A scheme and its slashes. A word that runs into `https://` is not part of the scheme. */
export const SCHEME = new RegExp(
  [
    String.raw`(?<![a-z\d])(?<opaque>${OPAQUE})`,
    String.raw`https?:[/\\]+`,
    String.raw`(?<![^\s<])https?:(?=[\w-]{1,63}\.\w)`,
    String.raw`(?<![a-z\d])(?![a-z\d.-]{1,40}https?:|[a-z\d]{1,40}\.{2})[a-z][a-z\d+.-]{0,40}://`,
  ].join('|'),
  'gi',
);

const IN_ANGLES = /[^\s<>|]*(?:\r?\n[ \t]*[^\s<>|]+){0,40}(?=[>|])/y;
const REST_OF_LINE = /[^\r\n]*/y;
const CODE = /\S*/y;
const PHONE = /(?:[\d+*#().-]|%[\da-f]{2}| (?=\(?\d{2}))*/iy;

/** Scripts and inline documents hold spaces, quotes and markup of their own. */
function endOfCode(text: string, start: number, from: number): number {
  const opener = text.charAt(start - 1);
  if (/^[\r\n]?$/.test(opener)) return from + matchAt(REST_OF_LINE, text, from).trimEnd().length;
  if (/["'`]/.test(opener)) return from + matchAt(new RegExp(`[^${opener}\\r\\n]*`, 'y'), text, from).length;
  if (/[([{“„«「]/.test(opener)) return endOfTail(text, start, from);
  return withoutTrailing(text, start, from + matchAt(CODE, text, from).length);
}

function endOf(text: string, start: number, scheme: string, isOpaque: boolean): number {
  const from = start + scheme.length;
  if (/^(?:data|javascript|vbscript):/i.test(scheme)) return endOfCode(text, start, from);
  if (/^(?:tel|sms|callto|fax):$/i.test(scheme)) {
    const number = matchAt(PHONE, text, from);
    if (number.includes(' ')) return withoutTrailing(text, start, from + number.replace(/\)$/, '').length);
  }
  const hasHost = !isOpaque && /^(?:https?|s?ftps?|wss?|ssh|telnet):/i.test(scheme);
  const host = isOpaque ? from : (hostAfterLogin(text, from) ?? from);
  return hasHost ? endOfAddress(text, start, host) : endOfTail(text, start, host);
}

/** Reads the link whose scheme `SCHEME` matched. A scheme with nothing after it is only a word. */
export function readSchemed(text: string, scheme: RegExpExecArray): ProseLink | null {
  const start = scheme.index;
  // Angle brackets say exactly where a link ends, even one that a mail program has wrapped.
  const enclosed = text[start - 1] === '<' ? matchAt(IN_ANGLES, text, start) : '';
  const end = enclosed ? start + enclosed.length : endOf(text, start, scheme[0], !!scheme.groups?.opaque);
  if (end <= start + scheme[0].length) return null;
  return { href: enclosed ? enclosed.replace(/\r?\n[ \t]*/g, '') : text.slice(start, end), end };
}
