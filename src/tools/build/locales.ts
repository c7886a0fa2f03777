import { type File, namesIn, readJson } from './files.ts';
import type { Target } from './manifests.ts';

const FOLDER = 'src/_locales';
const languages = () => namesIn(FOLDER).filter((name) => !name.includes('.'));

/** A language's sentences are kept as one flat file for each topic. */
function sentencesOf(language: string, isWanted: (topic: string) => boolean): [string, string][] {
  const topics = namesIn(`${FOLDER}/${language}`, '.json').filter(isWanted);
  return topics.flatMap((topic) => Object.entries(readJson<Record<string, string>>(`${FOLDER}/${language}/${topic}`)));
}

/** Sentences that replace those about pages and tabs. */
const thunderbirdSentences = (language: string) =>
  Object.entries(readJson<Record<string, string>>(`src/platform/thunderbird/sentences/${language}.json`));

/** Browsers want a single messages.json, in which a dollar sign is doubled. */
export const extensionLocales = (target: Target): File[] =>
  languages().map((language) => {
    const sentences = sentencesOf(language, (topic) => topic !== 'cli.json' && topic !== 'web.json');
    if (target === 'thunderbird') sentences.push(...thunderbirdSentences(language));
    const messages = sentences.map(([key, text]) => [key, { message: text.replaceAll('$', () => '$$') }]);
    return [`_locales/${language}/messages.json`, JSON.stringify(Object.fromEntries(messages))];
  });

/** A module for each language, since the web page's content security policy lets it fetch no data. */
export const webLocales = (): File[] =>
  languages().map((language) => {
    const sentences = sentencesOf(language, (topic) => topic !== 'cli.json');
    return [`sentences-${language}.js`, `export default ${JSON.stringify(Object.fromEntries(sentences))};`];
  });

export const commandLocales = (): File[] =>
  languages().map((language) => [
    `locales/${language}.json`,
    JSON.stringify(Object.fromEntries(sentencesOf(language, () => true))),
  ]);
