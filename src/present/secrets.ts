// Masks the secrets in a link for the screen; reports go further (redact.ts). Secrets are found by where they stand and never by their value:
// otherwise a link could hide its own host by naming it as a password.
import { MAIL_LABEL, UNREGISTERED } from '../core/find/patterns.ts';
import type { Address } from '../core/report.ts';
import { registeredDomain } from '../core/url/host.ts';
import { decodeUtf8 } from '../core/url/percent.ts';

export const MASK = '••••••';

/** Only this many characters of a text are searched for secrets. No view shows more. */
const LONGEST = 10_000;
/** How many layers of escapes and base64 are looked through: one for each wrapper that Whereto follows, and two more. */
const DEEPEST = 12;

// The names are model-compiled.
const SECRET_IN_NAME = new RegExp(
  [
    'passw(?:or)?[dt]|passcode|passphrase|secret(?!a)|token|apikey|credential|sess(?:ion)?id',
    'kennwort|contrase[nñ]a|motdepasse|wachtwoord|has[lł]o|пароль|パスワード|暗証番号|密码|密碼|비밀번호',
    '(?:user|login|admin|new|old)(?:pass|pwd?|pin)$|pincode',
  ].join('|'),
);
const SECRET_WORDS = new Set('pass pwd pw psw pswd pin otp totp jwt cvv cvc clave senha mdp passe'.split(' '));
/** These also name ordinary things, as in `key=price` and `code=de`, so they count only if the value looks like a secret. */
const DOUBTFUL_NAME =
  /(?:key|signature|session|^sig|^sid|^auth|^authorization|^ticket|^(?:auth\w*|access|reset|verif\w*|confirm\w*|activation|login|security|invite|oob|sms)?code)$/;

export function isSecretPair(name: string, value: string): boolean {
  if (!value) return false;
  const words = name
    .slice(-100)
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .split(/\P{L}+/u);
  const joined = words.join('');
  if (SECRET_IN_NAME.test(joined) || words.some((word) => SECRET_WORDS.has(word))) return true;
  return DOUBTFUL_NAME.test(joined) && (value.length >= 16 || (value.length >= 6 && /\d/.test(value)));
}

/** Words and numbers seldom switch more than once between letters and digits, or from small letters to capitals. */
export const looksRandom = (text: string) =>
  (text.match(/\d(?=[a-zA-Z])|[a-zA-Z](?=\d)|[a-z](?=[A-Z])/g)?.length ?? 0) >= 2;

/** An access token can stand in place of the user name. */
export const isTokenAsUser = (user: string) => /^\w{20,}$/.test(user) && looksRandom(user);

/** The path, query and fragment of a serialised address. */
export const afterHost = (href: string) => href.replace(/^[^:]*:(?:\/\/[^/?#]*)?/, '');

const HOST_AFTER_LOGIN = /@[\w-]+[.:/]/;
const MAIL_AS_VALUE = /[?&][a-z]+=[a-z.]+@/g;

/**
 * Whether a browser has taken a login for the host, so that its password lies in the path, query or fragment:
 * `https://jo:12#3@example.org` and `https://DOMAIN\jo:123@example.org` open `jo` and `domain`.
 */
export function spillsPassword({ href, scheme, host, path, content }: Address): boolean {
  // `jo:123@example.org` has the scheme `jo`.
  if (!host) return content?.kind === 'other' && maskSecrets(href).startsWith(`${scheme}:${MASK}`);
  const tail = afterHost(href.slice(0, LONGEST));
  if (!HOST_AFTER_LOGIN.test(tail)) return false;
  if (/^\/(?!mailto:)[\w.-]+:(?!\/\/)/.test(path)) return true;
  const isUserName = /^[\w-]+(?:\.[\w-]+)?$/.test(host) && !registeredDomain(host) && !UNREGISTERED.test(host);
  return isUserName && HOST_AFTER_LOGIN.test(tail.replace(MAIL_AS_VALUE, ''));
}

type Range = [start: number, end: number];

/** Where the group named `secret` stands in each match. The pattern needs the flags `d` and `g`. */
function rangesOf(text: string, pattern: RegExp, isSecret: (found: string) => boolean = () => true): Range[] {
  return [...text.matchAll(pattern)].flatMap(({ groups, indices }) => {
    const range = indices?.groups?.secret;
    return range && isSecret(groups?.secret ?? '') ? [range] : [];
  });
}

// The `…` ends a text that was cut off before its @.
const PASSWORD =
  /(?:[/\\]{2}|https?:\/?(?!\/))[^/\\?#:;\s]{0,256}?(?:[:;]|%3b)(?<secret>[^/?#]+(?=@)|[^/?#]{256,}…$)/dgi;
/** A `/`, `?` or `#` in a password breaks the link, and it is still a password. Digits after a site are a port. */
const BROKEN_PASSWORD =
  /\/\/(?!(?:localhost|[^/?#:\s.]*\.[^/?#:\s]*):\d{2,5}[/?#&])[^/?#:[\s]{0,256}:(?<secret>\S+)@/dg;
const PASSWORD_WITHOUT_SCHEME = new RegExp(
  String.raw`(?<![^\s(<"'\\])(?!(?:${MAIL_LABEL}|https?|ftp):|[\w-]*\.[\w.-]*:\d+/)[\w.@+-]{1,64}:(?!//)(?<secret>\S{1,256})@[\w-]+[.:/]`,
  'dgi',
);
const USER_NAME = /\/\/(?<secret>\w+)(?=(?::[^/@]*)?@)/dg;
const JSON_WEB_TOKEN = /\beyJ[\w-]+\.[\w-]+\.(?<secret>[\w-]+)/dg;
/** A segment soon after one such as `reset` or `verify-email`. */
const PATH_TOKEN =
  /\/(?<=\/[\w-]{0,24}(?:reset|recover|passw|token|verif|confirm|activat|magic|invit)[\w-]{0,24}\/(?:[^/?#]{1,64}\/){0,2})(?<secret>[\w=-]{8,})(?![\w.=-])/dgi;

/** The end of a name: its `=`, or the quote and colon of JSON. */
const NAME = /(?:=|["']\s*:)(?<=([^\s?&#;=/"'{,]{1,100})(?:=|["']\s*:))/g;
const QUERY_VALUE = /[^&#\n]*/y;
const JSON_VALUE = /\s*(?:"(?:[^"\\]|\\.)*"?|'[^']*'?|[^,}]*)/y;

function valueRanges(text: string, privateNames: string[]): Range[] {
  const ranges: Range[] = [];
  for (const { 0: separator, 1: name = '', index } of text.matchAll(NAME)) {
    const start = index + separator.length;
    const pattern = separator === '=' ? QUERY_VALUE : JSON_VALUE;
    pattern.lastIndex = start;
    const value = pattern.exec(text)?.[0] ?? '';
    const isPrivate = value !== '' && privateNames.includes(name.toLowerCase());
    if (isPrivate || isSecretPair(decodeUtf8(name), value)) ranges.push([start, start + value.length]);
  }
  return ranges;
}

/** An escaped ASCII character. Proofpoint escapes punctuation with `-` or `*` in place of `%`. */
const ESCAPE = /%[2-7][\da-fA-F]|[-*](?:2[2356BCDF]|3[ABDF]|40|5[BDF]|7[BD])/g;

/** Looks again with one layer of escapes removed, and says where the finds stand in the escaped text. */
function escapedRanges(text: string, privateNames: string[], depth: number): Range[] {
  const decodedAt: number[] = [];
  // In a link that Proofpoint escaped, `_` stands for `/`.
  const withSlashes = text.includes('-3A__') ? text.replaceAll('_', '/') : text;
  const decoded = withSlashes.replace(ESCAPE, (escaped, index: number) => {
    decodedAt.push(index - 2 * decodedAt.length);
    return String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
  });
  if (!decodedAt.length) return [];
  const original = (offset: number) => offset + 2 * (decodedAt.findLastIndex((at) => at < offset) + 1);
  return secretRanges(decoded, privateNames, depth).map(([start, end]) => [original(start), original(end)]);
}

/** The last label of a host is passed over, though it and the path after it are all base64 characters. */
const BASE64 = /(?:\.[\w-]+\/)?(?<secret>[\w+/-]{16,}=*)/dg;

/** The encoded text may start anywhere in the run, so each of the four alignments is tried. */
function base64HoldsSecret(run: string, depth: number): boolean {
  if (!/[A-Z]/.test(run)) return false;
  const standard = run.replaceAll('-', '+').replaceAll('_', '/').replaceAll('=', '');
  return [0, 1, 2, 3].some((start) => {
    const aligned = standard.slice(start);
    const bytes = atob(aligned.length % 4 === 1 ? aligned.slice(0, -1) : aligned);
    return bytes.match(/[ -~]{12,}/g)?.some((text) => secretRanges(text, [], depth).length > 0);
  });
}

function secretRanges(text: string, privateNames: string[], depth: number): Range[] {
  if (depth > DEEPEST) return [];
  return [
    ...[PASSWORD, BROKEN_PASSWORD, PASSWORD_WITHOUT_SCHEME, JSON_WEB_TOKEN].flatMap((each) => rangesOf(text, each)),
    ...rangesOf(text, USER_NAME, isTokenAsUser),
    ...rangesOf(text, PATH_TOKEN, looksRandom),
    ...rangesOf(text, BASE64, (run) => base64HoldsSecret(run, depth + 1)),
    ...valueRanges(text, privateNames),
    ...escapedRanges(text, privateNames, depth + 1),
  ];
}

const shortened = (text: string) => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

/**
 * Masks the passwords and tokens in any text, however deeply they are nested, and changes nothing else but to cut off
 * a very long text. `privateNames` are further parameters to mask, in lower case.
 */
export function maskSecrets(whole: string, privateNames: string[] = []): string {
  if (/^[\p{L}\d. ]{0,15}$/u.test(whole)) return whole;
  const text = shortened(whole);
  let masked = '';
  let done = 0;
  for (const [start, end] of secretRanges(text, privateNames, 0).sort(([a], [b]) => a - b)) {
    if (start > done || !masked) masked += text.slice(done, start) + MASK;
    done = Math.max(done, end);
  }
  return masked + text.slice(done);
}

export const holdsSecret = (text: string, privateNames: string[] = []) =>
  maskSecrets(text, privateNames) !== shortened(text);
