import { type ComponentChild, render } from 'preact';
import type { MessageKey } from '../_locales/keys.ts';
import { t } from './text.ts';

export function mount(title: MessageKey, page: ComponentChild): void {
  document.documentElement.lang = t('languageTag');
  document.title = t(title);
  render(page, document.body);
}
