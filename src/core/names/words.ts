import { type HostParts, registeredDomain } from '../url/host.ts';
import { asLatin, isAscii } from './letters.ts';
import { skeletonOf } from './skeleton.ts';

/** What stands between two dots or hyphens of a name. */
export interface Word {
  /** As a reader of Latin letters takes it. */
  text: string;
  skeleton: string;
  start: number;
  end: number;
  /** How many dots stand before it. */
  label: number;
}

/** Twice the longest name that DNS allows. No more than this is read of a host or a path, so padding costs no time. */
export const LONGEST_HOST = 512;

/** Words end at a dot, a hyphen, an underscore, or a character that passes for a slash. */
const WORD = /[^._\-∕⁄⧸╱ノ〳丿]+|\./g;

export function wordsOf(name: string): Word[] {
  const isPlain = isAscii(name);
  const words: Word[] = [];
  let label = 0;
  WORD.lastIndex = 0;
  for (let match = WORD.exec(name); match && match.index < LONGEST_HOST; match = WORD.exec(name)) {
    const [written] = match;
    if (written === '.') label++;
    else if (written.length <= LONGEST_HOST) {
      const text = isPlain ? written : asLatin(written);
      words.push({ text, skeleton: skeletonOf(text), start: match.index, end: match.index + written.length, label });
    }
  }
  return words;
}

export interface HostName {
  /** Everything left of the registry's suffix, since a tenant of `duckdns.org` can be called `com`. */
  words: Word[];
  /** The label that was registered, or chosen by the tenant. Later ones belong to the hosting company. */
  siteLabel: number;
}

function dotsIn(name: string): number {
  let count = 0;
  for (let at = name.indexOf('.'); at >= 0; at = name.indexOf('.', at + 1)) count++;
  return count;
}

export function readHost({ hostKey, hostUnicode, site, suffix, isTenant }: HostParts): HostName | null {
  if (!hostKey || !hostUnicode || !site || !suffix) return null;
  const registered = isTenant ? (registeredDomain(hostKey) ?? site) : site;
  let end = hostUnicode.length;
  for (let count = dotsIn(registered); count > 0; count--) end = hostUnicode.lastIndexOf('.', end - 1);
  return { words: wordsOf(hostUnicode.slice(0, end)), siteLabel: dotsIn(hostKey) - dotsIn(site) };
}

/** Neighbouring words of one label, read as one name. */
export interface Compound extends Word {
  first: number;
  last: number;
}

/** No listed name has more words than this. */
const MOST_WORDS = 8;

/** Every compound, the longest first among those that start at one word. A whole label is always among them. */
export function compoundsOf(words: Word[]): Compound[] {
  const compounds: Compound[] = [];
  words.forEach(({ start, label }, first) => {
    const place = compounds.length;
    const startsLabel = words[first - 1]?.label !== label;
    let text = '';
    let skeleton = '';
    for (let last = first, word = words[last]; word?.label === label; word = words[++last]) {
      text += word.text;
      skeleton += word.skeleton;
      const isLabel = startsLabel && words[last + 1]?.label !== label;
      if (isLabel || last - first < MOST_WORDS)
        compounds.splice(place, 0, { text, skeleton, start, end: word.end, label, first, last });
    }
  });
  return compounds;
}

export const isWholeLabel = ({ first, last, label }: Compound, words: Word[]) =>
  words[first - 1]?.label !== label && words[last + 1]?.label !== label;
