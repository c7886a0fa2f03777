// Where a form sends its fields, and which of its elements make it do so.
import { attribute, hideFromPage } from './tree.ts';

/**
 * The longest that a form waits for the worker. It is far longer than a link's wait, because a page that opens unjudged
 * is still checked on arrival, while what a form has sent cannot be taken back.
 */
export const LONGEST_FORM_WAIT_MS = 3000;

type Button = HTMLButtonElement | HTMLInputElement;

const isSubmitButton = (node: Node): node is Button =>
  (node instanceof HTMLButtonElement || node instanceof HTMLInputElement) && /submit|image/.test(node.type);

/** The form that `node` is, or that it submits. */
export function formOf(node: Node): HTMLFormElement | null {
  if (node instanceof HTMLFormElement) return node;
  return isSubmitButton(node) ? node.form : null;
}

/** A button's own `formaction`, `formmethod` or `formtarget` wins over its form's. */
export function formSetting(source: Element, name: string): string {
  const form = formOf(source);
  return (source === form ? null : attribute(source, `form${name}`)) ?? (form && attribute(form, name)) ?? '';
}

export const methodOf = (source: Element) => formSetting(source, 'method').toLowerCase();

export const submitterOf = (source: Element) => (isSubmitButton(source) ? source : null);

/** Called through the prototype, since a field named `requestSubmit` would hide the form's own method. */
export const requestSubmit = (form: EventTarget | null, submitter: HTMLElement | null) =>
  HTMLFormElement.prototype.requestSubmit.call(form, submitter);

/** The query that the browser would send for a form that does not post, but without anything that can be typed. */
export function queryOf(form: HTMLFormElement, source: Element): string {
  // Reading the fields fires an event, which must not run the page's listeners on every hover.
  const root = Node.prototype.getRootNode.call(form);
  const outermost = root === document ? window : root;
  outermost.addEventListener('formdata', hideFromPage, true);
  const fields = new FormData(form, submitterOf(source));
  outermost.removeEventListener('formdata', hideFromPage, true);

  const inputs = [...(root as ParentNode).querySelectorAll<HTMLInputElement>('input,textarea')];
  const query = new URLSearchParams();
  fields.forEach((value, name) => {
    const named = inputs.filter((input) => input.name === name);
    const isFixed = (input: HTMLInputElement) =>
      /hidden|checkbox|radio|submit/.test(input.type) && input.value === value;
    query.append(name, typeof value === 'string' && (!named.length || named.some(isFixed)) ? value : '');
  });
  return `${query}`;
}
