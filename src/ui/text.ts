import type { MessageKey } from '../_locales/keys.ts';
import { translate } from '../platform/i18n.ts';
import { sayPlain } from '../present/phrase.ts';

/** A sentence of the page's own, with numbers as the user's language writes them. */
export function t(key: MessageKey, values: Record<string, string | number> = {}): string {
  const written = Object.entries(values).map(([name, value]) => [name, value.toLocaleString(translate('languageTag'))]);
  return sayPlain(translate, key, Object.fromEntries(written));
}
