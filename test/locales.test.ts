import fs from 'node:fs';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';

import { DECEPTIVE, whereto } from './cli/whereto.ts';
import { catalogue } from './present/translate.ts';

const TAGS = { en: 'en', de: 'de', es: 'es', ja: 'ja', zh_CN: 'zh-CN' };
const LANGUAGES = Object.keys(TAGS);
const TRANSLATIONS = LANGUAGES.filter((language) => language !== 'en');
const english = catalogue('en');

const read = (file) => fs.readFileSync(file, 'utf8');

function keysByFile(language) {
  const folder = `src/_locales/${language}`;
  const files = fs.readdirSync(folder);
  return Object.fromEntries(files.map((file) => [file, Object.keys(JSON.parse(read(`${folder}/${file}`)))]));
}

const matchesByKey = (sentences, pattern) =>
  Object.fromEntries(Object.keys(sentences).map((key) => [key, sentences[key].match(pattern)?.sort() ?? []]));

test('every language that is shipped is tested here', () => {
  const folders = fs.readdirSync('src/_locales').filter((name) => !name.includes('.'));
  expect(folders.sort()).toEqual([...LANGUAGES].sort());
});

test('every sentence is used', () => {
  const files = fs.readdirSync('src', { recursive: true }).filter((file) => /^(?!_locales).*\.tsx?$/.test(file));
  const source = [...files.map((file) => read(`src/${file}`)), read('manifest.json')].join('\n');
  const isUsed = (key) => [`'${key}'`, `"${key}"`, `__MSG_${key}__`].some((use) => source.includes(use));
  expect(Object.keys(english).filter((key) => !isUsed(key))).toEqual([]);
});

describe.each(LANGUAGES)('%s', (language) => {
  const sentences = catalogue(language);

  test('has no empty text', () => {
    expect(Object.keys(sentences).filter((key) => !sentences[key].trim())).toEqual([]);
  });

  test('has each key once, even to a browser, which ignores case', () => {
    const keys = Object.values(keysByFile(language)).flatMap((keys) => keys.map((key) => key.toLowerCase()));
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });

  test('names itself and the extension', () => {
    expect(sentences).toMatchObject({ languageTag: TAGS[language], extensionName: 'Whereto' });
  });

  test('has a description that the Chrome Web Store accepts', () => {
    expect(sentences.extensionDescription.length).toBeLessThanOrEqual(132);
  });
});

describe.each(TRANSLATIONS)('the translation into %s', (language) => {
  const sentences = catalogue(language);

  test('has the files and keys of English, in the same order', () => {
    expect(keysByFile(language)).toEqual(keysByFile('en'));
  });

  test.each([
    ['placeholders', /\{\w*\}?|\}/g],
    ['flags', /--[a-z]+/g],
  ])('keeps the %s of each sentence', (_, pattern) => {
    expect(matchesByKey(sentences, pattern)).toEqual(matchesByKey(english, pattern));
  });

  // A word or two, such as "Host" or "Link: {link}", can be the same in two languages.
  test('leaves no sentence in English', () => {
    const long = Object.keys(english).filter((key) => english[key].split(' ').length > 2);
    expect(long.filter((key) => sentences[key] === english[key])).toEqual([]);
  });

  test('gives the command a help that fits 80 columns', async () => {
    const { stdout } = await whereto(['--help'], { env: { LANG: `${language}.UTF-8` } });
    expect(stdout).toContain(sentences.cliAbout);
    expect(stdout.split('\n').filter((line) => stringWidth(line) > 80)).toEqual([]);
  });
});

test('the command prints German when LANG is de_DE.UTF-8', async () => {
  const { stdout, status } = await whereto([DECEPTIVE], { env: { LANG: 'de_DE.UTF-8' } });
  expect(stdout).toContain('Täuschender Link');
  expect(stdout).toContain('Führt zu example.net, nicht zu paypal.com');
  expect(status).toBe(1);
});
