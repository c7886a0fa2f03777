import { expect, test } from 'vitest';
import { chooseLanguage } from '../../src/web/language.ts';

test.each([
  [['de-AT', 'en'], 'de'],
  [['fr-FR', 'es-419', 'en'], 'es'],
  [['zh-Hans-CN'], 'zh_CN'],
  [['zh'], 'zh_CN'],
  [['zh-TW', 'ja'], 'ja'],
  [['fr'], 'en'],
  [[], 'en'],
])('a browser that prefers %j gets %s', (preferred, language) => {
  expect(chooseLanguage(preferred)).toBe(language);
});
