import { expect, test } from 'vitest';
import { analyze } from '../../src/core/index.ts';
import { explain } from '../../src/explain/index.ts';
import { plainText } from '../../src/present/phrase.ts';
import { EXAMPLES } from '../core/checks/examples.ts';
import { views } from '../present/explain.ts';
import { translator } from '../present/translate.ts';

const LINKS = [
  ...Object.values(EXAMPLES).flatMap(({ hits }) => hits.map(([href, , , context]) => [href, context])),
  ...['https://bit.ly/AbC', 'https://a b/', 'mailto:jo@example.org', 'https://jo.github.io/'].map((href) => [href]),
];

test.each(['en', 'de', 'es', 'ja', 'zh_CN'])(
  'says in %s what the popup says, also of a report sent as JSON',
  (locale) => {
    const t = translator(locale);
    for (const [href, context] of LINKS) {
      const { report, explanation } = views(href, context, t);
      const { summary, notes } = explanation;
      expect(explain(JSON.parse(JSON.stringify(report)), locale)).toEqual({
        ...summary,
        headline: plainText(summary.headline),
        sentences: summary.sentences.map(plainText),
        notes: notes.map(plainText),
      });
    }
  },
);

test.each([
  ['de-AT', 'de'],
  ['ES-419', 'es'],
  ['ja_JP.UTF-8', 'ja'],
  ['zh', 'zh-CN'],
  ['zh-Hans-HK', 'zh-CN'],
  ['zh-TW', 'en'],
  ['fr', 'en'],
  ['constructor', 'en'],
  [undefined, 'en'],
  [null, 'en'],
])('the locale %s gives %s', (locale, language) => {
  expect(explain(analyze('https://example.org/'), locale).language).toBe(language);
});
