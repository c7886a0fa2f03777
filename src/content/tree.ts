// The tree as it is rendered: through slots, and into closed shadow roots.
import { shadowRootOf } from '../platform/send.ts';

/** A form's fields hide the form's own properties of the same name, so those are read from the prototype. */
export const builtIn = <Type extends object, Key extends keyof Type>(type: { prototype: Type }, node: Type, key: Key) =>
  Reflect.get(type.prototype, key, node);

export const attribute = (node: Element, name: string) => Element.prototype.getAttribute.call(node, name);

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

export function childrenOf(node: Node): Iterable<Node> {
  const assigned = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
  return assigned.length ? assigned : builtIn(Node, shadowRootOf(node) ?? node, 'childNodes');
}

/** The innermost element of an event. The event itself names only the host of a closed shadow root. */
export function targetOf(event: Event): Node {
  // A click that a key caused has no position.
  const isPointed = event instanceof MouseEvent && (event.type !== 'click' || event.detail > 0);
  const [first] = event.composedPath();
  let target = first instanceof Node ? first : document;
  for (let root = shadowRootOf(target); root; root = shadowRootOf(target)) {
    const candidates = isPointed ? root.elementsFromPoint(event.clientX, event.clientY) : [root.activeElement];
    const inner = candidates.find((candidate) => root.contains(candidate));
    if (!inner) break;
    target = inner;
  }
  return target;
}
