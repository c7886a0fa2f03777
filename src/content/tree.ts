// The tree as it is rendered: through slots, and into closed shadow roots.
import { shadowRootOf } from '../platform/send.ts';

/** A form's fields hide the form's own properties of the same name, so those are read from the prototype. */
export const builtIn = <Type extends object, Key extends keyof Type>(type: { prototype: Type }, node: Type, key: Key) =>
  Reflect.get(type.prototype, key, node);

export const isElement = (node: unknown) => node instanceof Element;

export const isClone = (node: Node) => node instanceof SVGUseElement;

export const isMouseEvent = (event: Event) => event instanceof MouseEvent;

/** Works because our listeners are the first to run. */
export const hideFromPage = (event: Event) => event.stopImmediatePropagation();

export function block(event: Event): void {
  event.preventDefault();
  hideFromPage(event);
}

export const attribute = (node: Element, name: string) => Element.prototype.getAttribute.call(node, name);

export const closest = (node: Node, selector: string) =>
  isElement(node) ? builtIn(Element, node, 'closest').call(node, selector) : null;

function parentOf(node: Node): Node | null {
  if (node instanceof ShadowRoot) return node.host;
  const parent = builtIn(Node, node, 'parentNode');
  const slots = (parent && shadowRootOf(parent)?.querySelectorAll('slot')) ?? [];
  return [...slots].find((slot) => slot.assignedNodes().includes(node)) ?? parent;
}

/** `node` and everything around it, innermost first. */
export function ancestry(node: Node): Node[] {
  const nodes = [];
  for (let next: Node | null = node; next; next = parentOf(next)) nodes.push(next);
  return nodes;
}

export function childrenOf(node: Node): Node[] | NodeList {
  const assigned = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
  return assigned.length ? assigned : builtIn(Node, shadowRootOf(node) ?? node, 'childNodes');
}

export const styleOf = (node: Element, pseudo?: string) => getComputedStyle(node, pseudo);

export const boxOf = (node: Element) => Element.prototype.getBoundingClientRect.call(node);

/** Goes down from `node` through shadow roots, each time to the first of the `candidates` that is inside. */
function innermost(node: Node, candidates: (root: ShadowRoot) => (Element | null)[]): Node {
  const root = shadowRootOf(node);
  const inner = root && candidates(root).find((candidate) => root.contains(candidate));
  return inner ? innermost(inner, candidates) : node;
}

export const elementAt = (x: number, y: number, outer: Node = document.elementFromPoint(x, y) ?? document) =>
  innermost(outer, (root) => root.elementsFromPoint(x, y));

/** The innermost element of an event. The event itself names only the host of a closed shadow root. */
export function targetOf(event: Event): Node {
  const [first] = event.composedPath();
  const outer = first instanceof Node ? first : document;
  // A click that a key caused has no position.
  const isPointed = isMouseEvent(event) && (event.type !== 'click' || event.detail > 0);
  return isPointed ? elementAt(event.x, event.y, outer) : innermost(outer, (root) => [root.activeElement]);
}

export const focusedElement = () =>
  document.activeElement && (innermost(document.activeElement, (root) => [root.activeElement]) as HTMLElement);
