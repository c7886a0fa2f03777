import { defangedEndings, REFANG } from '../url/refang.ts';
import { rewrite } from '../url/rewrite.ts';
import { readBare, WORD } from './bare.ts';
import { type FoundLink, labelled, type ProseLink } from './link.ts';
import { NORMALIZE } from './normalize.ts';
import { matchAt } from './patterns.ts';
import { readSchemed, SCHEME } from './schemed.ts';

interface LocatedLink extends ProseLink {
  start: number;
}

const SLACK_LABEL = /\|[^<>\r\n]*>/y;
/** A space, or the line break that a mail program puts there, with the marks of a quoted reply. */
const BEFORE_BRACKET = /(?:[ \xA0]?|[ \t]{0,9}\r?\n[ \t>]{0,20})$/;
const OVERRIDE_BEFORE = /\u202E[^\p{L}\p{N}\n\u202C]*$/u;
const MAX_LABEL_LENGTH = 100;

function nextMatch(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

function* locate(text: string, markedEndings: Set<string | undefined>): Generator<LocatedLink> {
  let scheme = nextMatch(SCHEME, text, 0);
  let word = nextMatch(WORD, text, 0);
  while (scheme || word) {
    let start: number;
    let match: ProseLink | null;
    let passed: number;
    if (word && (!scheme || word.index < scheme.index)) {
      start = word.index;
      const name = word[0].slice(0, scheme ? scheme.index - start : undefined);
      match = readBare(text, start, name, markedEndings.has(name.slice(name.lastIndexOf('.') + 1)));
      passed = start + name.length;
    } else if (scheme) {
      start = scheme.index;
      match = readSchemed(text, scheme);
      passed = start + scheme[0].length;
    } else return;
    if (match) yield { ...match, start };
    const index = Math.max(passed, match?.end ?? 0);
    if (scheme && scheme.index < index) scheme = nextMatch(SCHEME, text, index);
    if (word && word.index < index) word = nextMatch(WORD, text, index);
  }
}

/** Plain-text mail does not mark where a label begins, so it is taken to be the clause before the bracket. */
function wordsBefore(gap: string): string {
  const words =
    gap
      .slice(-MAX_LABEL_LENGTH - 1)
      .split(/[\r\n\t<>|]|[.!?:,;] |[。、：]/)
      .at(-1) ?? '';
  return words.length > MAX_LABEL_LENGTH || !/[\p{L}\p{N}]/u.test(words) ? '' : words.replace(/^ *"|" *$/g, '');
}

/** The links in text without markup, but for `label<url>` as mail programs write it and Slack's `<url|label>`. */
export function linksInProse(written: string): FoundLink[] {
  const { text, sourceOf } = rewrite(written, [...REFANG, ...NORMALIZE]);
  const links: FoundLink[] = [];
  let previous = { start: 0, end: 0, canBeLabel: false };
  for (const { href, start, end } of locate(text, defangedEndings(written))) {
    if (start < previous.end) continue;
    const slackLabel = text[start - 1] === '<' ? matchAt(SLACK_LABEL, text, end) : '';
    const isEnclosed = text[start - 1] === '<' && text[end] === '>';
    let label = slackLabel.slice(1, -1);
    if (isEnclosed) {
      const gap = text
        .slice(Math.max(previous.end, start - 2 * MAX_LABEL_LENGTH), start - 1)
        .replace(BEFORE_BRACKET, '');
      const followsLink = previous.canBeLabel && /^"?$/.test(gap);
      if (followsLink) links.pop();
      label = followsLink ? text.slice(previous.start, previous.end) : wordsBefore(gap);
    }
    // The override cannot be part of the address, but it makes the link read backwards.
    const isReversed = OVERRIDE_BEFORE.test(text.slice(Math.max(previous.end, start - 9), start));
    if (isReversed && !label) label = `\u202E${text.slice(start, end)}`;
    links.push({ ...labelled(href, label), ...sourceOf({ start, end }) });
    previous = { start, end: end + slackLabel.length, canBeLabel: !isEnclosed && !slackLabel };
  }
  return links;
}
