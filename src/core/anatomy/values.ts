import type { Parameter } from '../report.ts';
import type { Decoder } from '../url/charset.ts';
import { splitHost } from '../url/host.ts';
import { parseUrl } from '../url/parse.ts';

/** Views show this many rows of a list, and a count of the rest. */
const MOST_ROWS = 50;

export interface Shortened<Item> {
  first: Item[];
  rest: number;
}

export const shorten = <Raw, Item>(items: Raw[], read: (item: Raw) => Item): Shortened<Item> => ({
  first: items.slice(0, MOST_ROWS).map(read),
  rest: Math.max(0, items.length - MOST_ROWS),
});

/** A piece of a URL, decoded once. */
export interface Text {
  text: string;
  raw: string;
  /** The encoding that was guessed, or null where none was. */
  charset: string | null;
}

export interface Value extends Text {
  name: string;
  rawName: string;
  /** Set if the value is itself a web address. */
  link: { href: string; site: string } | null;
  /** Set if the value is a JSON object or array. */
  json: string[] | null;
  /** Whether a `+` in the raw value was read as a space. */
  isPlusJoined: boolean;
  isTracking: boolean;
}

export const textOf = (raw: string, decode: Decoder): Text => ({ ...decode(raw), raw });

function linkIn(text: string): Value['link'] {
  const href = /^www\.[\w-]+\.[a-z]{2}\S*$/i.test(text) ? `https://${text}` : text.replace(/^\/\//, 'https://');
  const url = /^(?:https?|ftp):\/\//i.test(href) ? parseUrl(href) : null;
  const site = url && splitHost(url.hostname).site;
  return url && site ? { href, site } : null;
}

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

export interface ValueRules {
  decode: Decoder;
  plusIsSpace?: boolean;
  isTracking?: (name: string) => boolean;
}

/** `pairs` are still escaped. */
export function valuesOf(pairs: Parameter[], { decode, plusIsSpace, isTracking }: ValueRules): Shortened<Value> {
  const read = (raw: string) => decode(plusIsSpace ? raw.replaceAll('+', ' ') : raw);
  return shorten(pairs, ({ name: rawName, value: raw }) => {
    const [name, { text, charset }] = [read(rawName), read(raw)];
    return {
      name: name.text,
      rawName,
      text,
      raw,
      charset: charset ?? name.charset,
      link: linkIn(text),
      json: isJson(text) ? layOut(text) : null,
      isPlusJoined: Boolean(plusIsSpace) && raw.includes('+'),
      isTracking: isTracking?.(name.text) ?? false,
    };
  });
}
