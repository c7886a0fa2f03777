import { attributeOf, type HtmlElement } from './html-tree.ts';

export interface Forms {
  /** Where each submit button leads, and each form whose action no button stands for. */
  targets: Map<HtmlElement, string | undefined>;
  /** Where a password that the page asks for may be sent. Empty for a field whose form names no address. */
  passwordTargets: string[];
}

const typeOf = (element: HtmlElement) => attributeOf(element, 'type')?.toLowerCase() ?? '';

function isSubmitButton(element: HtmlElement): boolean {
  if (element.tagName === 'button') return !/^(?:button|reset)$/.test(typeOf(element));
  return element.tagName === 'input' && /^(?:submit|image)$/.test(typeOf(element));
}

/** The parser leaves a form that starts between a table's rows empty, yet gives it the controls that follow. */
function formAround(control: HtmlElement, lastForm: HtmlElement | undefined): HtmlElement | undefined {
  for (let node = control.parentNode; node && 'tagName' in node; node = node.parentNode) {
    if (node.tagName === 'form') return node;
  }
  return lastForm?.childNodes.length === 0 ? lastForm : undefined;
}

export function readForms(elements: HtmlElement[]): Forms {
  const forms = elements.filter(({ tagName }) => tagName === 'form');
  const formsById = new Map(forms.toReversed().map((form) => [attributeOf(form, 'id'), form]));
  const targets = new Map(forms.map((form) => [form, attributeOf(form, 'action')]));
  const owners = new Map(forms.map((form) => [form, form]));
  const asking = new Set<HtmlElement | undefined>();
  let lastForm: HtmlElement | undefined;
  for (const element of elements) {
    if (element.tagName === 'form') lastForm = element;
    const isPassword = element.tagName === 'input' && typeOf(element) === 'password';
    if (!isPassword && !isSubmitButton(element)) continue;
    const id = attributeOf(element, 'form');
    const form = id === undefined ? formAround(element, lastForm) : formsById.get(id);
    if (isPassword) {
      asking.add(form);
      continue;
    }
    const ownAction = attributeOf(element, 'formaction');
    targets.set(element, ownAction ?? (form && attributeOf(form, 'action')));
    if (form) owners.set(element, form);
    if (form && ownAction === undefined) targets.delete(form);
  }
  const senders = [...targets].filter(([sender]) => owners.has(sender) && asking.has(owners.get(sender)));
  const passwordTargets = senders.map(([, target]) => target ?? '');
  return { targets, passwordTargets: asking.has(undefined) ? [...passwordTargets, ''] : passwordTargets };
}
