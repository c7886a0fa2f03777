import fs from 'node:fs';

/** Every sentence of a language, by key. */
export function catalogue(language) {
  const folder = `src/_locales/${language}`;
  return Object.assign({}, ...fs.readdirSync(folder).map((file) => JSON.parse(fs.readFileSync(`${folder}/${file}`))));
}

export function translator(language) {
  const sentences = catalogue(language);
  return (key) => {
    if (!(key in sentences)) throw new Error(`${language} has no sentence ${key}`);
    return sentences[key];
  };
}

export const english = translator('en');
