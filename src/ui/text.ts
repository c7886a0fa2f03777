import type { MessageKey } from '../_locales/keys.ts';
import { sayPlain, type Translate } from '../present/phrase.ts';

let sentenceFor: Translate = (key) => key;

/** A page calls this once, before it renders. The extension's sentences come from the browser, the web page's from a file. */
export function setSentences(source: Translate): void {
  sentenceFor = source;
}

export const translate: Translate = (key) => sentenceFor(key);

/** A sentence of the page's own, with numbers as the user's language writes them. */
export function t(key: MessageKey, values: Record<string, string | number> = {}): string {
  const written = Object.entries(values).map(([name, value]) => [name, value.toLocaleString(translate('languageTag'))]);
  return sayPlain(translate, key, Object.fromEntries(written));
}
