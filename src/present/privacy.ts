import type { Address, Report } from '../core/report.ts';

export const MASK = '••••••';

// Anchored at the @, so that a long run of letters is passed over once.
const emailPattern = () =>
  /(?:@|%(?:25){0,2}40)(?<=(?<![\p{L}\d._+-])([\p{L}\d._+-]{1,64})(?:@|%(?:25){0,2}40))(?!\d+x\.)(?:[\p{L}\d-]{1,63}\.){1,6}\p{L}{2,24}/gu;
const BASE64 = /^[\w+/-]{10,340}={0,2}$/;

function fromBase64(text: string): string {
  try {
    return BASE64.test(text) ? atob(text.replaceAll('-', '+').replaceAll('_', '/')) : '';
  } catch {
    return '';
  }
}

/** A card can be read over a shoulder or in a shared screen, so it leaves out whose mail this is. */
export function withoutEmails(text: string): string {
  if (/^[\w.+-]+@[\w-]+(?:\.[\w-]+)+$/.test(fromBase64(text))) return '•••@•••';
  if (!/@|%(?:25)*40/.test(text)) return text;
  let result = '';
  let from = 0;
  for (const { 0: domain, 1: name = '', index } of text.matchAll(emailPattern())) {
    result += `${text.slice(from, Math.max(from, index - name.length))}•••@•••`;
    from = index + domain.length;
  }
  return result + text.slice(from);
}

export const holdsEmail = (text: string) => withoutEmails(text) !== text;

const PASSWORD_NAME = /^(?:(?:user|login|new|old)[_-]?)?(?:pass|passwd|password|passwort|passcode|pwd|pw)$/i;
const PASSWORD_IN_LINK = /:\/\/[^/?#@:]{0,256}(?::|;|%3b)[^/?#]{1,256}@/i;

/** Which of one hop's parts are masked until asked for. */
export interface Secrets {
  isSecret(name: string, value: string): boolean;
  /** A later hop has a secret, which this one therefore carries somewhere in its own encoding. */
  carriesSecret: boolean;
}

const isPassword = (name: string, value: string) => PASSWORD_NAME.test(name) || PASSWORD_IN_LINK.test(value);

export function secretsAt({ wrappers, destination }: Report, hop: number): Secrets {
  const testFor = (privateParams: string[]) => (name: string, value: string) =>
    value !== '' && (privateParams.includes(name.toLowerCase()) || isPassword(name, value));
  const hasSecret = ({ href, query }: Address, privateParams: string[] = []) =>
    PASSWORD_IN_LINK.test(href) || query.some(({ name, value }) => testFor(privateParams)(name, value));
  const inLaterWrapper = wrappers
    .slice(hop + 1)
    .some(({ address, privateParams }) => hasSecret(address, privateParams));
  return {
    isSecret: testFor(wrappers[hop]?.privateParams ?? []),
    carriesSecret: inLaterWrapper || (hop < wrappers.length && destination !== null && hasSecret(destination)),
  };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Masks the secret values in a path, query or fragment, and leaves every other byte as it is. */
export const maskPairs = (text: string, isSecret: Secrets['isSecret'] = isPassword) =>
  text.replace(/(^|[?&#;])([^?&#;=]{0,64})=([^&]*)/g, (pair, start: string, name: string, value: string) =>
    isSecret(decoded(name), decoded(value)) ? `${start}${name}=${MASK}` : pair,
  );
