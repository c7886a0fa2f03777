// The links of an HTML page: anchors, image maps, forms, frames, refreshes, scripts and Outlook's buttons.
import { baseOf } from '../url/parse.ts';
import { readForms } from './html-form.ts';
import { BLOCK, isLink, labelOf, NOT_RENDERED } from './html-label.ts';
import { type Appearance, appearanceOf, DEFAULT_APPEARANCE, readStyleSheet, styleOf } from './html-style.ts';
import {
  type Allowance,
  attributeOf,
  childrenOf,
  type HtmlElement,
  type HtmlNode,
  parseHtml,
  textIn,
} from './html-tree.ts';
import { type DocumentState, labelled, type Segment } from './link.ts';
import { navigationsIn } from './script.ts';
import type { Resolve } from './target.ts';

/** What all the markup of one text shares. */
export interface Reading {
  state: DocumentState;
  resolve: Resolve;
  allowance: Allowance;
}

/** Outlook shows what other programs take for a comment, and phishing uses that to give it other links. */
const OUTLOOK_ONLY = /^\[if [^\]]{0,40}(?:mso|vml)/i;
const REFRESH = /^\s*[\d.]+[\s;,]+(?:url\s*=\s*)?(?:'([^']*)|"([^"]*)|(.*))/is;
/** An empty frame, or one whose page is another part of the same file. */
const NO_ADDRESS = /^(?:about|cid):.*/i;
const CONTROL = /^(?:area|button|input)$/;
const SCRIPT_TYPE = /^(?:|module|.*script.*)$/i;
/** How deep pages may stand inside a page, in `srcdoc` or in a comment. */
const MAX_EMBEDDING = 3;

/** Their `href` loads a part of the page, or says what other links are relative to. */
const LOADS_HREF = /^(?:base|link|script|img|image|feImage|use|v:imagedata|v:fill)$/;
/** Google's library for AMP mail, in which senders cannot have scripts of their own. */
const AMP_RUNTIME = /^https:\/\/cdn\.ampproject\.org\/v0[\w/.-]*$/;

function targetOf(element: HtmlElement): string | undefined {
  const { tagName } = element;
  if (/^(?:(?:amp-)?iframe|frame|embed)$/.test(tagName)) return attributeOf(element, 'src')?.replace(NO_ADDRESS, '');
  if (tagName === 'object') return attributeOf(element, 'data')?.replace(NO_ADDRESS, '');
  if (tagName === 'form') return attributeOf(element, 'action-xhr');
  // Not only `<a>` and `<area>`: MathML, XML with prefixes, and Outlook's buttons, such as `<v:roundrect href>`.
  if (tagName !== 'meta') return LOADS_HREF.test(tagName) ? undefined : attributeOf(element, 'href');
  if (attributeOf(element, 'http-equiv')?.trim().toLowerCase() !== 'refresh') return undefined;
  const [, singleQuoted, doubleQuoted, unquoted] = REFRESH.exec(attributeOf(element, 'content') ?? '') ?? [];
  return singleQuoted ?? doubleQuoted ?? unquoted;
}

/** Only the first `<base href>` counts, and it also counts for the links before it. */
function applyBase(elements: HtmlElement[], state: DocumentState): void {
  const bases = elements.filter(({ tagName, namespaceURI }) => tagName === 'base' && namespaceURI.endsWith('xhtml'));
  const base = bases.map((element) => attributeOf(element, 'href')).find((href) => href !== undefined);
  if (base === undefined || state.hasBaseTag) return;
  state.base = baseOf({ page: state.base, base });
  state.hasBaseTag = true;
}

const isScript = (element: HtmlElement) =>
  /(?:^|:)script$/.test(element.tagName) && SCRIPT_TYPE.test(attributeOf(element, 'type') ?? '');

/** An element's code: its event handlers, and its text if it is a script. */
function scriptsOf(element: HtmlElement): string[] {
  const scripts = element.attrs.filter(({ name }) => name.startsWith('on')).map(({ value }) => value);
  if (isScript(element)) scripts.push(textIn(element));
  return scripts.filter((script) => script.trim());
}

function loadsScript(element: HtmlElement): boolean {
  const source = isScript(element) && (attributeOf(element, 'src') ?? attributeOf(element, 'href'));
  return Boolean(source && !AMP_RUNTIME.test(source));
}

/** SVG's `<set>` and `<animate>` can give a link another address. */
const changesLink = (element: HtmlElement) => /href$/.test(attributeOf(element, 'attributeName') ?? '');

/** Splits HTML into its links and the shown text between them. */
export function splitHtml(html: string, reading: Reading, embedding = 0): Segment[] {
  const { state, resolve, allowance } = reading;
  // In a link that stands in the text, `&copy=1` is a parameter, as it is in an attribute.
  const { nodes, elements, isWhole } = parseHtml(html.replace(/&(?=[a-z]{1,32}=)/gi, '&amp;'), allowance);
  if (!isWhole) state.isTooComplex = true;
  if (!embedding) applyBase(elements, state);
  const sheet = readStyleSheet(elements.filter(({ tagName }) => tagName === 'style'));
  const forms = readForms(elements);
  for (const target of forms.passwordTargets) state.passwordTargets.add(resolve(target));
  const segments: Segment[] = [];
  let prose = '';

  function add(segment: Segment): void {
    segments.push(prose, segment);
    prose = '';
  }

  function addEmbedded(source: string | undefined): void {
    if (!source) return;
    if (embedding >= MAX_EMBEDDING) state.isTooComplex = true;
    else for (const segment of splitHtml(source, reading, embedding + 1)) add(segment);
  }

  function visitElement(element: HtmlElement, inherited: Appearance, skipsText: boolean): void {
    const appearance = appearanceOf(styleOf(element, sheet), inherited);
    const scripts = scriptsOf(element);
    if (scripts.length) state.leftOut.add('scripts');
    state.loadsScripts ||= loadsScript(element);
    if (changesLink(element)) state.leftOut.add('unknown-part');
    const targets = [forms.targets.get(element) ?? targetOf(element) ?? '', ...scripts.flatMap(navigationsIn)];
    const hrefs = targets.flatMap((target) => (target && resolve(target)) || []);
    const hasLabel = hrefs.length > 0 && (isLink(element) || CONTROL.test(element.tagName));
    const label = hasLabel ? labelOf(element, appearance, sheet) : null;
    for (const href of hrefs) add(label ? labelled(href, label.text, label.isAlt) : { href });
    if (element.tagName === 'iframe') addEmbedded(attributeOf(element, 'srcdoc'));

    const gap = BLOCK.test(element.tagName) ? '\n' : '';
    prose += gap;
    const isLabelOrUnseen = skipsText || hasLabel || NOT_RENDERED.test(element.tagName);
    for (const child of childrenOf(element)) visit(child, appearance, isLabelOrUnseen);
    prose += gap;
  }

  function visit(node: HtmlNode, inherited: Appearance, skipsText: boolean): void {
    if ('tagName' in node) visitElement(node, inherited, skipsText);
    else if ('value' in node && !skipsText) prose += node.value;
    else if ('data' in node && OUTLOOK_ONLY.test(node.data) && /href/i.test(node.data)) addEmbedded(node.data);
  }

  for (const node of nodes) visit(node, DEFAULT_APPEARANCE, false);
  return [...segments, prose];
}
