// A user name and password, as people type them before a host. A password's punctuation would end any other link, and
// what is cut off a password can no longer be recognised and masked. So a login is looked for first, and kept whole.
import { isRealHost } from './authority.ts';
import { MAIL_LABEL, matchAt, UNREGISTERED, UNSPACED } from './patterns.ts';

const HOST = String.raw`[\w-]{1,63}(?:(?:\.[\w-]{1,63}){1,9}|(?=[/:\s]|$))`;
const LOGIN = new RegExp(
  String.raw`(?<user>[^\s/?#:<>"[${UNSPACED}]{1,64}):(?<password>(?:(?!://)[^\s${UNSPACED}]){1,256}?)@(?<host>${HOST})(?<more>/|:\d{2,5}\b)?`,
  'uy',
);
const LONGEST_LOGIN = 64 + 256 + ':@'.length;
const PORT = /^\d{2,5}\W/;
const DOTTED_NAME = /[\w-]+(?:\.[\w-]+)+/g;
const LABEL_OF_MAIL = new RegExp(String.raw`(?:^|\W)(?:${MAIL_LABEL}):`, 'i');
const MAILBOX = /^(?:[a-z][a-z\d._+-]*|[A-Z][a-z]*(?:[._-][A-Z][a-z]+\d*)*)$/;

const isHost = (name: string) => isRealHost(name) || UNREGISTERED.test(name);

function loginAt(text: string, from: number) {
  // Few words have an `@` this near, so the slow pattern is seldom run.
  if (!text.slice(from, from + LONGEST_LOGIN).includes('@')) return null;
  LOGIN.lastIndex = from;
  const { user, password = '', host = '', more } = LOGIN.exec(text)?.groups ?? {};
  if (user === undefined) return null;
  // `example.org:8080/a?to=jo@example.net` has a port, and no password.
  if (PORT.test(password) && (isHost(user) || /[<>"]/.test(password))) return null;
  return {
    user,
    password,
    host,
    isAddress: !!more || /^[\d.]{7,}$/.test(host),
    hostAt: from + user.length + password.length + 2,
  };
}

/** Where the host begins, if a login stands at `from`, after a scheme. */
export const hostAfterLogin = (text: string, from: number) => loginAt(text, from)?.hostAt;

/** The same without a scheme, where `Contact:jo@example.org` and `Visit:example.org/#jo@example.net` are no logins. */
export function hostAfterBareLogin(text: string, from: number): number | undefined {
  const login = matchAt(/[a-z][\w.@+-]{0,63}:/iy, text, from) ? loginAt(text, from) : null;
  if (!login) return undefined;
  const { user, password, host, isAddress, hostAt } = login;
  if (host.includes('.') ? !isHost(host) : !isAddress) return undefined;
  if ((isHost(user) && !user.includes('@')) || password.match(DOTTED_NAME)?.some(isHost)) return undefined;
  const isMail =
    LABEL_OF_MAIL.test(`${user}:${password}`) ||
    (/^[A-Z]|@/.test(user) && MAILBOX.test(password.replace(/.*[<"(,]/, '')));
  return isAddress || !isMail ? hostAt : undefined;
}
