import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse } from 'parse5';

export type HtmlElement = DefaultTreeAdapterTypes.Element;
export type HtmlNode = DefaultTreeAdapterTypes.ChildNode;

/** Browsers stop nesting here too. */
const MAX_DEPTH = 512;
/** Enough for a generated report that leaves a tag open in each of 16,000 rows. */
const MAX_RESTARTS = 32;
/** One for every 14 characters of a 4 MB page, which is denser than a table of short links. */
const MAX_ELEMENTS = 300_000;
const SHORTEST_TAG = '<b>'.length;

/** What parsing may still cost. One text has one, however many pages and anchors it holds. */
export interface Allowance {
  elements: number;
  restarts: number;
}

export const newAllowance = (): Allowance => ({ elements: MAX_ELEMENTS, restarts: MAX_RESTARTS });

class TooComplex extends Error {}

/**
 * Parses `html` as far as that stays cheap, and says where it stopped. Deep nesting takes quadratic time, and unclosed
 * tags, which are copied into every later paragraph, can make far more elements than the text has tags.
 */
function parseStart(html: string, allowance: Allowance): { nodes: HtmlNode[]; end: number } {
  const document = defaultTreeAdapter.createDocument();
  let depth = 0;
  let elements = 0;
  let offset = 0;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createDocument: () => document,
    createElement(...element) {
      elements++;
      if (--allowance.elements < 0) throw new TooComplex();
      return defaultTreeAdapter.createElement(...element);
    },
    onItemPush() {
      depth++;
    },
    onItemPop() {
      depth--;
    },
    // Called before an element joins the tree. The location itself is not kept.
    setNodeSourceCodeLocation(node, location) {
      if (!('tagName' in node) || !location || location.startOffset <= offset) return;
      offset = location.startOffset;
      if (depth > MAX_DEPTH || elements > offset / SHORTEST_TAG + MAX_DEPTH) throw new TooComplex();
    },
  };
  try {
    // Mail programs run no scripts, so they show what is in `<noscript>`.
    parse(html, { treeAdapter, sourceCodeLocationInfo: true, scriptingEnabled: false });
    return { nodes: document.childNodes, end: html.length };
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    return { nodes: document.childNodes, end: offset };
  }
}

/**
 * parse5 drops most tags inside a `<select>`, as browsers used to. They now parse its content like any other, so it is
 * read as an `<applet>`, an obsolete element that opens and closes in nearly the same way.
 */
const SELECT_TAG = /(?<=<\/?)select(?=[\s/>])/gi;

/** The exception: these end a `<select>` early, so what follows may be parsed otherwise than in a browser. */
const endsSelect = ({ tagName }: HtmlElement) => tagName === 'applet' || tagName === 'input';

export interface Page {
  nodes: HtmlNode[];
  /** Every element, in document order. */
  elements: HtmlElement[];
  /** False if a browser may show more. */
  isWhole: boolean;
}

/** What a browser makes of `html`. Where it gets too complex, the rest is parsed as a new page, while that is allowed. */
export function parseHtml(html: string, allowance: Allowance): Page {
  const nodes: HtmlNode[] = [];
  let rest = html.replace(SELECT_TAG, 'applet');
  while (rest && allowance.elements > 0 && allowance.restarts >= 0) {
    const start = parseStart(rest, allowance);
    for (const node of start.nodes) nodes.push(node);
    rest = rest.slice(start.end);
    if (rest) allowance.restarts--;
  }
  const elements = elementsIn(nodes);
  const isUnsure = elements.some(
    ({ tagName, childNodes }) => tagName === 'applet' && elementsIn(childNodes).some(endsSelect),
  );
  return { nodes, elements, isWhole: !rest && !isUnsure };
}

export const attributeOf = ({ attrs }: HtmlElement, name: string) =>
  attrs.find((attribute) => attribute.name === name)?.value;

/** A template's content is not part of the page, unless it is a shadow root. */
export function childrenOf(element: HtmlElement): HtmlNode[] {
  const isShadowRoot = 'content' in element && attributeOf(element, 'shadowrootmode') !== undefined;
  return isShadowRoot ? (element as DefaultTreeAdapterTypes.Template).content.childNodes : element.childNodes;
}

function elementsIn(nodes: HtmlNode[], found: HtmlElement[] = []): HtmlElement[] {
  for (const node of nodes) {
    if (!('tagName' in node)) continue;
    found.push(node);
    elementsIn(childrenOf(node), found);
  }
  return found;
}

export const textIn = (element: HtmlElement) =>
  element.childNodes.map((node) => ('value' in node ? node.value : '')).join('');

/** Decodes character references that end in a semicolon, so `&copy=1` stays a parameter. */
export function decodeEntities(text: string): string {
  if (!/&#?\w{1,32};/.test(text)) return text;
  const escaped = text.replace(/&(?!#?\w{1,32};)/g, '&amp;').replaceAll('<', '&lt;');
  const body = parseHtml(`<body>${escaped}`, newAllowance()).elements.at(-1);
  return body ? textIn(body) : text;
}
