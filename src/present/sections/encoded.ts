// Makes encoded values readable: JSON, base64, JSON Web Tokens and Unix times.
import { base64Text } from '../base64.ts';
import type { Phrase, Translate } from '../phrase.ts';
import { maskSecrets } from '../secrets.ts';
import { visible } from '../visible.ts';

/** What an encoded value says. */
export interface EncodedValue {
  /** The words of the button that shows it. */
  offer: string;
  lines: Phrase[];
  /** Set if it is a web address. Not for display: it is not escaped. */
  link?: string | undefined;
}

const MOST_LINES = 200;
const LONGEST_LINE = 600;
const LONGEST_JSON = 10_000;
const DEEPEST_INDENT = 12;
const JSON_TOKEN = /"(?:[^"\\]|\\.)*"|\{\s*\}|\[\s*\]|[{}[\],:]|[^\s{}[\],:]+/g;

function isJson(text: string): boolean {
  try {
    return text.length <= LONGEST_JSON && /^\s*[[{]/.test(text) && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

/** Token by token: parsing and printing would round long numbers and drop repeated keys. */
function layOut(json: string): string[] {
  let depth = 0;
  const newLine = (step: number) => {
    depth += step;
    return `\n${'  '.repeat(Math.min(depth, DEEPEST_INDENT))}`;
  };
  const tokens = (json.match(JSON_TOKEN) ?? []).map((token) => {
    if (token === '{' || token === '[') return token + newLine(1);
    if (token === '}' || token === ']') return newLine(-1) + token;
    return token === ',' ? token + newLine(0) : token.replace(/^:/, ': ');
  });
  return tokens.join('').split('\n');
}

/** Undefined unless `text` is a JSON object or array. */
export function jsonLines(text: string): Phrase[] | undefined {
  if (!isJson(text)) return undefined;
  const lines = layOut(maskSecrets(text));
  return (lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), '…'] : lines).map((line) =>
    visible(line, LONGEST_LINE),
  );
}

const linesOf = (text: string) => jsonLines(text) ?? [visible(text, LONGEST_LINE)];

function base64Reading(t: Translate, value: string): EncodedValue | undefined {
  // A query turns base64's + into a space.
  const text = base64Text(value.replaceAll(' ', '+'));
  if (!text) return undefined;
  return { offer: t('readBase64'), lines: linesOf(text), link: /^https?:\/\/\S+$/i.test(text) ? text : undefined };
}

function tokenReading(t: Translate, value: string): EncodedValue | undefined {
  const [, header = '', claims = ''] = /^(eyJ[\w-]+)\.([\w-]+)\.[\w-]*$/.exec(value) ?? [];
  const parts = [header, claims].flatMap((part) => base64Text(part) ?? []);
  return parts.length === 2 ? { offer: t('readToken'), lines: parts.flatMap(linesOf) } : undefined;
}

/** Seconds or milliseconds, from 2001 to 2039. Other numbers are more likely to be ids. */
function timeReading(t: Translate, value: string): EncodedValue | undefined {
  if (!/^(?:1\d|2[01])\d{8}(?:\d{3})?$/.test(value)) return undefined;
  const date = new Date(Number(value.padEnd(13, '0')));
  const time = date.toLocaleString(t('languageTag'), { dateStyle: 'long', timeStyle: 'long' });
  return { offer: t('readTime'), lines: [[time]] };
}

export const presentReading = (t: Translate, value: string): EncodedValue | undefined =>
  timeReading(t, value) ?? tokenReading(t, value) ?? base64Reading(t, value);
