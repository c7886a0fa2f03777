import fs from 'node:fs';
import type cli from '../_locales/en/cli.json';
import type { MessageKey } from '../_locales/keys.ts';
import { type Phrase, type Styled, say } from '../present/phrase.ts';

export type CliKey = keyof typeof cli;
export type CliTranslate = (key: MessageKey | CliKey) => string;
export type Values = Record<string, string | number | Styled>;

export const tell = (t: CliTranslate, key: MessageKey | CliKey, values?: Values): Phrase =>
  say(t, key as MessageKey, values);

function sentencesIn(folder: URL, language: string): Record<string, string> {
  const file = new URL(`${language}.json`, folder);
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {};
}

/** The catalogues to look in, best first. As in POSIX, the first variable that is set decides. */
export function languagesOf({ LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv): string[] {
  const [, name = 'en', region] =
    /^([a-z]{2,3})(?:[_-]([A-Za-z]+))?(?:[.@_-]|$)/.exec(LC_ALL || LC_MESSAGES || LANG || '') ?? [];
  const isSimplifiedChinese = name === 'zh' && !/^(?:TW|HK|MO|Hant)$/.test(region ?? '');
  return [...new Set([isSimplifiedChinese ? 'zh_CN' : name, 'en'])];
}

export function translatorFor(environment: NodeJS.ProcessEnv, folder: URL): CliTranslate {
  const catalogues = languagesOf(environment).map((language) => sentencesIn(folder, language));
  return (key) => catalogues.find((sentences) => key in sentences)?.[key] ?? key;
}
