import type { Mark } from '../finding.ts';
import { decodeUtf8 } from '../url/percent.ts';

export interface MarkedText {
  text: string;
  isMarked: boolean;
}

/** The most characters that are decoded of one part. No view shows more. */
const LONGEST = 6000;

/**
 * Shows `raw` as an address bar does: letters decoded, but escaped ASCII left alone, as `%2F` and `/` differ.
 * The offsets of `marks` refer to the fully decoded text.
 */
export function markedText(raw: string, marks: Mark[] = []): MarkedText[] {
  const runs: MarkedText[] = [];
  let offset = 0;
  for (const [index, token] of raw
    .slice(0, LONGEST)
    .split(/(%[0-7][\da-f])/i)
    .entries()) {
    for (const text of index % 2 ? [token] : decodeUtf8(token)) {
      const isMarked = marks.some(({ start, end }) => offset >= start && offset < end);
      const last = runs.at(-1);
      if (last?.isMarked === isMarked) last.text += text;
      else runs.push({ text, isMarked });
      offset += index % 2 ? 1 : text.length;
    }
  }
  return raw.length > LONGEST ? [...runs, { text: '…', isMarked: false }] : runs;
}
