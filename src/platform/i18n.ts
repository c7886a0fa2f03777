import browser from 'webextension-polyfill';
import type { MessageKey } from '../_locales/keys.ts';

export const translate = (key: MessageKey): string => browser.i18n.getMessage(key);
