import type { Parameter } from '../report.ts';
import type { Decoder } from '../url/charset.ts';
import { splitHost } from '../url/host.ts';
import { parseUrl } from '../url/parse.ts';

/** Views show this many rows of a list at first, and a count of the rest. */
export const FIRST_ROWS = 50;

export interface Shortened<Item> {
  first: Item[];
  rest: number;
}

export const shorten = <Raw, Item>(items: Raw[], most: number, read: (item: Raw) => Item): Shortened<Item> => ({
  first: items.slice(0, most).map(read),
  rest: Math.max(0, items.length - most),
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

export interface ValueRules {
  decode: Decoder;
  mostRows: number;
  plusIsSpace?: boolean;
  isTracking?: (name: string) => boolean;
}

/** `pairs` are still escaped. */
export function valuesOf(
  pairs: Parameter[],
  { decode, mostRows, plusIsSpace, isTracking }: ValueRules,
): Shortened<Value> {
  const read = (raw: string) => decode(plusIsSpace ? raw.replaceAll('+', ' ') : raw);
  return shorten(pairs, mostRows, ({ name: rawName, value: raw }) => {
    const [name, { text, charset }] = [read(rawName), read(raw)];
    return {
      name: name.text,
      rawName,
      text,
      raw,
      charset: charset ?? name.charset,
      link: linkIn(text),
      isPlusJoined: Boolean(plusIsSpace) && raw.includes('+'),
      isTracking: isTracking?.(name.text) ?? false,
    };
  });
}
