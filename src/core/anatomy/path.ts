import type { Decoder } from '../url/charset.ts';
import { splitPathParams } from '../url/parameters.ts';
import { type Shortened, shorten, type Text, textOf, type Value, valuesOf } from './values.ts';

export interface PathFacts {
  /** The user name of a leading `~user` folder. */
  owner: Text | null;
  folders: Shortened<Text>;
  /** Null where the path ends in a slash. */
  file: Text | null;
  params: Shortened<Value>;
}

/** `path` starts with a slash. It is split before it is decoded, so that an escaped slash makes no folder. */
export function pathFacts(path: string, decode: Decoder, mostRows: number): PathFacts {
  const segments = path
    .slice(1)
    .split('/')
    .map((segment) => segment.split(';', 1)[0] ?? '');
  const owner = /^(?:~|%7e)(.+)/i.exec(segments[0] ?? '')?.[1];
  if (owner) segments.shift();
  const file = segments.pop();
  return {
    owner: owner ? textOf(owner, decode) : null,
    folders: shorten(segments.filter(Boolean), mostRows, (folder) => textOf(folder, decode)),
    file: file ? textOf(file, decode) : null,
    params: valuesOf(splitPathParams(path), { decode, mostRows }),
  };
}
