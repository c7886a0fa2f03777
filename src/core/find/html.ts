// The links of an HTML page: anchors, image maps, forms, frames, refreshes and Outlook's buttons.
import { baseOf } from '../url/parse.ts';
import { BLOCK, labelOf, NOT_RENDERED } from './html-label.ts';
import { type Appearance, appearanceOf, DEFAULT_APPEARANCE, readStyleSheet, styleOf } from './html-style.ts';
import {
  attributeOf,
  childrenOf,
  elementsIn,
  type HtmlElement,
  type HtmlNode,
  parseHtml,
  textIn,
} from './html-tree.ts';
import { type DocumentState, labelled, type Segment } from './link.ts';
import type { Resolve } from './target.ts';

/** Outlook shows what other programs take for a comment, and phishing uses that to give it other links. */
const OUTLOOK_ONLY = /^\[if [^\]]{0,40}(?:mso|vml)/i;
const REFRESH = /^\s*[\d.]+[\s;,]+(?:url\s*=\s*)?(?:'([^']*)|"([^"]*)|(.*))/is;
/** An empty frame, or one whose page is another part of the same file. */
const NO_ADDRESS = /^(?:about|cid):.*/i;
const SCRIPT_TYPE = /^(?:|module|.*script.*)$/i;
/** How deep pages may stand inside a page, in `srcdoc` or in a comment. */
const MAX_EMBEDDING = 3;

function isSubmitButton(element: HtmlElement): boolean {
  const type = attributeOf(element, 'type')?.toLowerCase() ?? '';
  if (element.tagName === 'button') return type !== 'button' && type !== 'reset';
  return element.tagName === 'input' && (type === 'submit' || type === 'image');
}

/** The parser leaves a form that starts between a table's rows empty, yet gives it the controls that follow. */
function formAround(button: HtmlElement, lastForm: HtmlElement | undefined): HtmlElement | undefined {
  for (let node = button.parentNode; node && 'tagName' in node; node = node.parentNode) {
    if (node.tagName === 'form') return node;
  }
  return lastForm?.childNodes.length === 0 ? lastForm : undefined;
}

/** Where each submit button leads, and each form whose action no button stands for. */
function formTargets(elements: HtmlElement[]): Map<HtmlElement, string | undefined> {
  const forms = elements.filter(({ tagName }) => tagName === 'form');
  const formsById = new Map(forms.toReversed().map((form) => [attributeOf(form, 'id'), form]));
  const targets = new Map(forms.map((form) => [form, attributeOf(form, 'action')]));
  let lastForm: HtmlElement | undefined;
  for (const element of elements) {
    if (element.tagName === 'form') lastForm = element;
    if (!isSubmitButton(element)) continue;
    const id = attributeOf(element, 'form');
    const form = id === undefined ? formAround(element, lastForm) : formsById.get(id);
    const ownAction = attributeOf(element, 'formaction');
    targets.set(element, ownAction ?? (form && attributeOf(form, 'action')));
    if (form && ownAction === undefined) targets.delete(form);
  }
  return targets;
}

function targetOf(element: HtmlElement): string | undefined {
  const { tagName } = element;
  // Outlook's buttons are VML shapes, such as `<v:roundrect href>`.
  if (tagName === 'a' || tagName === 'area' || tagName.startsWith('v:')) return attributeOf(element, 'href');
  if (tagName === 'iframe' || tagName === 'frame') return attributeOf(element, 'src')?.replace(NO_ADDRESS, '');
  if (tagName !== 'meta' || attributeOf(element, 'http-equiv')?.trim().toLowerCase() !== 'refresh') return undefined;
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

const isInlineScript = (element: HtmlElement) =>
  element.tagName === 'script' && SCRIPT_TYPE.test(attributeOf(element, 'type') ?? '') && textIn(element).trim() !== '';

/** Splits HTML into its links and the shown text between them. */
export function splitHtml(html: string, state: DocumentState, resolve: Resolve, embedding = 0): Segment[] {
  // In a link that stands in the text, `&copy=1` is a parameter, as it is in an attribute.
  const page = parseHtml(html.replace(/&(?=[a-z]{1,32}=)/gi, '&amp;'));
  const elements = elementsIn(page);
  if (!embedding) applyBase(elements, state);
  if (elements.some(isInlineScript)) state.leftOut.add('scripts');
  const sheet = readStyleSheet(elements.filter(({ tagName }) => tagName === 'style'));
  const actions = formTargets(elements);
  const segments: Segment[] = [];
  let prose = '';

  function add(segment: Segment): void {
    segments.push(prose, segment);
    prose = '';
  }

  function addEmbedded(source: string | undefined): void {
    if (!source || embedding >= MAX_EMBEDDING) return;
    for (const segment of splitHtml(source, state, resolve, embedding + 1)) add(segment);
  }

  function visitElement(element: HtmlElement, inherited: Appearance, skipsText: boolean): void {
    const appearance = appearanceOf(styleOf(element, sheet), inherited);
    const target = actions.get(element) ?? targetOf(element);
    const href = target === undefined ? null : resolve(target);
    const hasLabel = href !== null && !/^(?:form|iframe)$/.test(element.tagName);
    if (hasLabel) {
      const { text, isAlt } = labelOf(element, appearance, sheet);
      add(labelled(href, text, isAlt));
    } else if (href !== null) add({ href });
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

  for (const node of page) visit(node, DEFAULT_APPEARANCE, false);
  return [...segments, prose];
}
