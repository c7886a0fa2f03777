// What the root of each of the extension's pages needs.

import { type ComponentChild, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MessageKey } from '../_locales/keys.ts';
import { translate } from '../platform/i18n.ts';
import { setSentences, t } from './text.ts';

export function mount(title: MessageKey, page: ComponentChild): void {
  setSentences(translate);
  document.documentElement.lang = t('languageTag');
  document.title = t(title);
  render(page, document.body);
}

/** A stored value that is read again whenever `watch` says that it changed. For a page's root, which never unmounts. */
export function useLive<Value>(first: Value, read: () => Promise<Value>, watch: (onChange: () => void) => void): Value {
  const [value, setValue] = useState(first);
  useEffect(() => {
    const refresh = () => read().then(setValue);
    watch(refresh);
    // It may have changed between the first reading and now.
    refresh();
  }, []);
  return value;
}
