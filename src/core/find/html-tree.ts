import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse } from 'parse5';

export type HtmlElement = DefaultTreeAdapterTypes.Element;
export type HtmlNode = DefaultTreeAdapterTypes.ChildNode;

/** Browsers stop nesting here too. */
const MAX_DEPTH = 512;

class TooComplex extends Error {}

/**
 * Parses `html` as far as that stays cheap, and says where it stopped. Deep nesting takes quadratic time, and unclosed
 * tags, which are copied into every later paragraph, can make far more elements than the text has characters.
 */
function parseStart(html: string): { nodes: HtmlNode[]; end: number } {
  const document = defaultTreeAdapter.createDocument();
  let depth = 0;
  let elements = 0;
  let offset = 0;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createDocument: () => document,
    onItemPush() {
      depth++;
      elements++;
    },
    onItemPop() {
      depth--;
    },
    // Called before an element joins the tree. The location itself is not kept.
    setNodeSourceCodeLocation(node, location) {
      if (!('tagName' in node) || !location || location.startOffset <= offset) return;
      offset = location.startOffset;
      if (depth > MAX_DEPTH || elements > offset + MAX_DEPTH) throw new TooComplex();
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

/** The nodes that a browser makes of `html`. Where it gets too complex, the rest is parsed as a new page. */
export function parseHtml(html: string): HtmlNode[] {
  const nodes: HtmlNode[] = [];
  for (let rest = html; rest; ) {
    const start = parseStart(rest);
    for (const node of start.nodes) nodes.push(node);
    rest = rest.slice(start.end);
  }
  return nodes;
}

export const attributeOf = ({ attrs }: HtmlElement, name: string) =>
  attrs.find((attribute) => attribute.name === name)?.value;

/** A template's content is not part of the page, unless it is a shadow root. */
export function childrenOf(element: HtmlElement): HtmlNode[] {
  const isShadowRoot = 'content' in element && attributeOf(element, 'shadowrootmode') !== undefined;
  return isShadowRoot ? (element as DefaultTreeAdapterTypes.Template).content.childNodes : element.childNodes;
}

/** Every element, in document order. */
export function elementsIn(nodes: HtmlNode[], found: HtmlElement[] = []): HtmlElement[] {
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
  const body = elementsIn(parseHtml(`<body>${escaped}`)).at(-1);
  return body ? textIn(body) : text;
}
