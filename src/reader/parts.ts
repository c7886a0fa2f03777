// Cuts long text into parts that can be searched for links one at a time, so that memory does not grow with the file.
import { MAX_LENGTH } from '../core/url/parse.ts';
import type { Chunks } from './chunks.ts';

/** Large enough for most documents to be read whole. */
const PART_LENGTH = 256 * 1024;
/** Text is cut at this length at the latest. A link that is longer still is refused anyway. */
const MAX_HELD = MAX_LENGTH + PART_LENGTH;

/** What must not be cut: an anchor, a `<url>`, a Markdown link, inline data. One that is still open runs to the end. */
const WHOLE = [
  String.raw`<a\s[^]*?(?=</a[\s>]|<a\s|$)`,
  '<[a-z]{1,20}:[^<>]{0,4000}(?:>|$)',
  String.raw`\[[^[\]]{0,2000}(?:\](?:\([^)]{0,2000}\)?)?|$)`,
  String.raw`(?<![^\n])(?:data|javascript):.*`,
].join('|');

/** Matches `place`, and steps over all that must stay whole. */
const cutsAt = (place: string) => new RegExp(`(?<place>${place})|${WHOLE}`, 'gi');
/** A line break, except between a label and its `<url>`. */
const LINE_END = cutsAt(String.raw`\n(?!<[a-z]{1,20}:)`);
/** A space, except those in `label <url>` and `example [.] org`. */
const WORD_END = cutsAt(
  String.raw`\n|(?<![[({](?:\.|@|dot|at)[\])}])[ \t](?!<|[[({](?:\.|@|dot|at)[\])}])(?=.{5})|</a>`,
);
const ANY_LINE_END = /(?<place>\n)/g;
const PUNCTUATION = /(?<place>[\s。、]|["'],|[,;|](?=https?:\/\/))/g;
const LINK_START = /(?<place>.)(?=https?:\/\/)/g;

function lastCut(text: string, pattern: RegExp): number {
  let cut = 0;
  for (const { groups, index } of text.matchAll(pattern)) if (groups?.place) cut = index + groups.place.length;
  return cut;
}

/** How much of `text` can be read without knowing what follows. Long text may be cut at less certain places. */
function readyLength(text: string): number {
  const isOverdue = text.length >= MAX_HELD;
  const patterns = [LINE_END];
  if (text.length >= PART_LENGTH) patterns.push(WORD_END);
  if (isOverdue) patterns.push(ANY_LINE_END, PUNCTUATION, LINK_START);
  for (const pattern of patterns) {
    const cut = lastCut(text, pattern);
    if (cut) return cut;
  }
  return isOverdue ? text.length : 0;
}

/** Cuts text of any length into parts of bounded length, between links and never through one. */
export async function* partsOf(chunks: Chunks<string>): AsyncGenerator<string> {
  let held = '';
  let due = PART_LENGTH;
  for await (const chunk of chunks) {
    held += chunk;
    if (chunk && held.length < due) continue;
    const ready = readyLength(held);
    if (ready) yield held.slice(0, ready);
    held = held.slice(ready);
    // Doubling keeps the time linear where no cut is found.
    due = Math.min(MAX_HELD, Math.max(PART_LENGTH, held.length * 2));
  }
  yield held;
}

/** A parser needs the whole page to agree with a browser, so only an unusually long one is cut. */
const HTML_PART_LENGTH = 4 * 1024 * 1024;
const MAX_HTML_HELD = 64 * 1024 * 1024;
const END_TAG = /(?<place><\/(?:a|p|div|li|tr)>)/gi;

export async function* htmlPartsOf(chunks: Chunks<string>): AsyncGenerator<string> {
  let held = '';
  for await (const chunk of chunks) {
    const cut = held.length < HTML_PART_LENGTH ? 0 : lastCut(chunk, END_TAG);
    if (cut || held.length > MAX_HTML_HELD) {
      yield held + chunk.slice(0, cut);
      held = '';
    }
    held += chunk.slice(cut);
  }
  yield held;
}
