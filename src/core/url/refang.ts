import { registeredDomain } from './host.ts';
import { type Rule, rewrite } from './rewrite.ts';

const bracketed = (inside: string) => String.raw`(?:\[ ?(?:${inside}) ?\]|\((?:${inside})\)|\{(?:${inside})\})`;

const DOT = bracketed(String.raw`\.|dot`);
const SCHEME = new RegExp(
  String.raw`(?<![a-z])(h(?:xx|\*\*|__|tt|\[tt\]|\[xx\]|xt|tx)p(?:s|\[s\])?|\[https?\]|f[xt]ps?)` +
    String.raw`(?:${bracketed('://')}|(?::|${bracketed(':')})(?://|\[//\]|\[/\]\[/\]))`,
  'gi',
);
/** In the path of a link whose host is live, `(dot)` and `[at]` mean themselves. */
const MARK = new RegExp(
  String.raw`(?<live>://[\w.-]+/[^\s"<>,]*)|(?<=\S) ?(?:(?<dot>${DOT})|${bracketed('@|at')}) ?(?=[\p{L}\p{N}])|\[:\](?=\d)|\[/\]`,
  'giu',
);
const ENDING = new RegExp(`${DOT} ?([a-z]+)`, 'gi');
const ESCAPED_DOTS = /(?<=^|[\s"'(<[=,;|@]|\/\/)([\w.-]{1,253})(?:\\\.[\w.-]{1,253}){1,20}/g;
const IP_ADDRESS = /^(?:0x|\d{4}|\d+\.\d)[\da-fx.]*$/i;

/** `c2\.example\.net` is defanged. `evil.com\.paypal.com` is not: a browser reads its backslash as a slash. */
const unescapeDots = (name: string, start: string) =>
  registeredDomain(start.toLowerCase()) || IP_ADDRESS.test(start) ? name : name.replaceAll('\\', '');

function liveScheme(written: string): string {
  const secure = /s\]?$/i.test(written) ? 's' : '';
  return /^(?:https?|ftps?)$/i.test(written) ? written : `${/^f/i.test(written) ? 'ftp' : 'http'}${secure}`;
}

function liveMark(mark: string, live?: string, dot?: string): string {
  if (live) return live.replaceAll('[.]', '.');
  if (mark === '[:]' || mark === '[/]') return mark.charAt(1);
  return dot ? '.' : '@';
}

/** Undoes what analysts do to keep a link from being clicked: `hxxp`, `[.]`, `\.`, `[at]` and the like. */
export const REFANG: Rule[] = [
  [SCHEME, (_, scheme) => `${liveScheme(scheme)}://`],
  [ESCAPED_DOTS, unescapeDots],
  [MARK, liveMark],
];

export const refang = (text: string) => rewrite(text, REFANG).text;

/** The labels that follow a defanged dot. Nobody defangs a file name, so `.zip` is then a top-level domain. */
export const defangedEndings = (text: string) => new Set(Array.from(text.matchAll(ENDING), (match) => match[1]));
