// A PDF has no labels and no paragraphs: only lines of text, and rectangles that can be clicked.

interface Link {
  href: string;
  label: string;
}

export interface LinkArea extends Link {
  /** Left, bottom, right and top. */
  rect: number[];
}

const STARTS_ADDRESS = /^\W?(?:https?:|www\.)/i;
const ENDS_IN_ADDRESS = /(?:^|[^\w.])(?:https?:|www\.)\S*$/i;
/** A line that can only be the rest of an address: it starts with a separator, or its first word has one inside. */
const CONTINUES_ADDRESS = /^(?:[-.@/?&=%]\w|\S+[/=&?]\w)/;
/** Where a line may end inside an address. In plain text, a dot or a slash more often ends the address. */
const OPEN_END = { label: /[-_=&/.?]$/, text: /[_=&]$/ };
/** Only the end of a line is tested, which keeps the time linear. Few addresses are longer. */
const TESTED_LENGTH = 2000;

/** Whether the end of a line has cut a word or an address in two. A hyphen there is kept, since it may be the host's. */
function isCut(before: string, after: string, openEnd: RegExp): boolean {
  if (STARTS_ADDRESS.test(after)) return false;
  const end = before.slice(-TESTED_LENGTH);
  return /\w-$/.test(end) || (ENDS_IN_ADDRESS.test(end) && (openEnd.test(end) || CONTINUES_ADDRESS.test(after)));
}

/** Lines of text, with those joined that a cut has parted. */
function mendCuts(lines: string[], openEnd: RegExp): string[] {
  const mended: string[] = [];
  for (const line of lines.map((each) => each.trim())) {
    mended.push(isCut(mended.at(-1) ?? '', line, openEnd) ? mended.pop() + line : line);
  }
  return mended;
}

/** What joins the labels of two rectangles into one. Null if they are two links, which happen to have one target. */
function jointOf(first: LinkArea, second: LinkArea): '' | ' ' | '\n' | null {
  if (first.href !== second.href || STARTS_ADDRESS.test(second.label)) return null;
  const [left = 0, bottom = 0, right = 0, top = 0] = first.rect;
  const [nextLeft = 0, nextBottom = 0] = second.rect;
  const [gap, drop] = [(nextLeft - right) / (top - bottom), (bottom - nextBottom) / (top - bottom)];
  // Both are measured in heights of a line, of which a space is about a fifth.
  if (Math.abs(drop) < 0.5) return Math.abs(gap) > 1 ? null : gap > 0.1 ? ' ' : '';
  const hasWrapped = nextLeft < left || isCut(first.label, second.label, OPEN_END.label);
  return drop > 0 && drop < 2.5 && hasWrapped ? '\n' : null;
}

/** Some programs write a link's rectangles last line first. This puts those of one target together, in reading order. */
function inReadingOrder(areas: LinkArea[]): LinkArea[] {
  const rank = new Map([...new Set(areas.map(({ href }) => href))].map((href, index) => [href, index]));
  return areas.toSorted((a, b) => {
    const [[left = 0, bottom = 0, , top = 0], [otherLeft = 0, otherBottom = 0]] = [a.rect, b.rect];
    const isSameLine = Math.abs(bottom - otherBottom) < (top - bottom) / 2;
    return (rank.get(a.href) ?? 0) - (rank.get(b.href) ?? 0) || (isSameLine ? left - otherLeft : otherBottom - bottom);
  });
}

/** A link has a rectangle for each line of its label, and often for each font. This gives each link once. */
export function labelLinks(unordered: LinkArea[]): Link[] {
  const areas = inReadingOrder(unordered);
  const links: Link[] = [];
  for (const [index, area] of areas.entries()) {
    const [previous, last] = [areas[index - 1], links.at(-1)];
    const joint = previous ? jointOf(previous, area) : null;
    if (last && joint !== null) last.label += joint + area.label;
    else links.push({ href: area.href, label: area.label });
  }
  return links.map(({ href, label }) => ({ href, label: mendCuts(label.split('\n'), OPEN_END.label).join(' ') }));
}

/** Chinese and Japanese have no spaces, so any of their characters ends a word. */
const WORD = /[^\s\u3000-\u9FFF\uFF00-\uFFEF]+/g;
const withoutPunctuation = (word: string) => word.replace(/^\p{P}{1,9}|\p{P}{1,9}$/gu, '');

/** A page's text, without the words that are a link's whole label: an address there does not lead where it says. */
export function proseOf(text: string, links: Link[]): string {
  const labels = new Set(
    links.flatMap(({ label }) => label.split('\n')).map((line) => withoutPunctuation(line.trim())),
  );
  return mendCuts(text.split('\n'), OPEN_END.text)
    .join('\n')
    .replace(WORD, (word) => (labels.has(withoutPunctuation(word)) ? ' ' : word));
}
