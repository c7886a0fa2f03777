import { expect, test } from 'vitest';
import { analyze } from '../../src/core/analyze.ts';
import { catalogue } from '../present/translate.ts';

test.each(['en', 'de', 'es', 'ja', 'zh_CN'])('the titles on the welcome page get their verdicts in %s', (language) => {
  const { tryPlainTitle, tryFalseTitle } = catalogue(language);
  const verdictOf = (title) =>
    analyze('https://harbour-roofing.example/signin', { asking: { secret: 'password', title } }).verdict;
  expect([tryPlainTitle, tryFalseTitle].map(verdictOf)).toEqual(['clear', 'caution']);
});
