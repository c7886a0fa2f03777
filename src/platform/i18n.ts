import browser from 'webextension-polyfill';
import type { MessageKey } from '../_locales/keys.ts';

/** Each look-up is a call into the browser, and one card takes a dozen. */
const known = new Map<MessageKey, string>();

export function translate(key: MessageKey): string {
  const sentence = known.get(key) ?? browser.i18n.getMessage(key);
  known.set(key, sentence);
  return sentence;
}
