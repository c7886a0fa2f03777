const LANGUAGES = ['en', 'de', 'es', 'ja'];

/** The folder of src/_locales for the first of the browser's languages that Whereto speaks. */
export function chooseLanguage(preferred: readonly string[]): string {
  for (const tag of preferred) {
    if (/^zh\b(?!-(?:TW|HK|MO|Hant))/i.test(tag)) return 'zh_CN';
    const language = LANGUAGES.find((each) => each === tag.split('-')[0]?.toLowerCase());
    if (language) return language;
  }
  return 'en';
}
