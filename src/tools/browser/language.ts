import type { Browser as WebExtension } from 'webextension-polyfill';
import type { Extension } from './driver.ts';

declare const chrome: WebExtension;

/** A browser that lacks a language falls back to English without a word. */
export async function confirmLanguage(extension: Extension, wanted: string): Promise<void> {
  const actual = await extension.evaluate(() => chrome.i18n.getUILanguage());
  if (new Intl.Locale(actual).language === new Intl.Locale(wanted).language) return;
  throw new Error(
    `The browser started in ${actual}, not ${wanted}. Debian's Chromium needs the package chromium-l10n.`,
  );
}
