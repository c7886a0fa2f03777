// Decides what in a link is a secret, and masks it.
import type { Address, Report } from '../core/report.ts';

export const MASK = '••••••';

const PASSWORD_NAME = /^(?:(?:user|login|new|old)[_-]?)?(?:pass|passwd|password|passwort|passcode|pwd|pw)$/i;
const PASSWORD_IN_LINK = /:\/\/[^/?#@:]{0,256}(?::|;|%3b)[^/?#]{1,256}@/i;

/** Which of one hop's parts are masked until asked for. */
export interface Secrets {
  isSecret(name: string, value: string): boolean;
  /** This hop wraps a link that has a secret, so the secret is somewhere in this hop too, encoded. */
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

/** For text that no parser has taken apart, such as a broken link: all that could be a password is masked. */
export const maskSecrets = (text: string) =>
  maskPairs(text).replace(/^((?:[^/]*\/\/)?[^/:;]*[:;])(?!\/\/).*@/s, `$1${MASK}@`);

/** Masks the password of every `scheme://user:password@` in the text. */
export const maskUserInfo = (text: string) => text.replace(/(:\/\/[^/?#@:;]*[:;])[^/?#\s]+@/g, `$1${MASK}@`);
