// Finds the fields of the form that the user has moved into, and describes them. A field's value is never read.
import type { Form } from '../journey/events.ts';
import type { Field } from '../rules/secret.ts';
import { attribute, builtIn, closest, isElement, styleOf } from './tree.ts';

const LONGEST_TEXT = 200;
/** Bounds on the effort for each key, since a spreadsheet can be thousands of fields. */
const MOST_EXAMINED = 200;
const MOST_FIELDS = 16;

export const isField = (node: Node): node is HTMLInputElement =>
  node instanceof HTMLInputElement
    ? /^(?:text|password|tel|number|email|search|url)$/.test(node.type)
    : isElement(node) && builtIn(Element, node, 'matches').call(node, ':read-write');

export const isPassword = (node: EventTarget | null) => (node as HTMLInputElement).type === 'password';

export const isInButton = (node: Node) =>
  closest(node, 'button,[role=button],[type=button],[type=submit],[type=image]') !== null;

/** Invisible characters are removed before the text is cut, or a page could push a word past the cut with them. */
export const readable = (text: string | null | undefined) =>
  text
    ?.replace(/[\p{DI}\p{Cf}\u2800]+/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, LONGEST_TEXT);

function describeField(input: HTMLInputElement): Field {
  const read = (name: string) => readable(attribute(input, name));
  const root = input.getRootNode() as Document;
  const named = (read('aria-labelledby')?.split(' ') ?? []).map((id) => root.getElementById?.(id));
  // In an editor, the text of a label can be what was typed.
  const labels = input.isContentEditable
    ? []
    : [...named, ...(input.labels ?? [])].filter((each) => !each?.isContentEditable);
  return {
    ...Object.fromEntries(
      ['autocomplete', 'name', 'id', 'placeholder', 'inputmode', 'maxlength'].map((name) => [name, read(name)]),
    ),
    type: input.type,
    label: readable([read('aria-label'), read('title'), ...labels.map((label) => label?.textContent)].join(' ')),
    // `circle`, `disc` and `square` mask a text field. Only `none` does not.
    isMasked: isPassword(input) || /c|sq/.test(styleOf(input).getPropertyValue('-webkit-text-security')),
  };
}

/** The fields that show in the form of `target`, itself first. Those outside any `<form>` count as one form. */
export function fieldsAround(target: Node): HTMLInputElement[] {
  const form =
    target instanceof HTMLFormElement ? target : ((target as HTMLInputElement).form ?? closest(target, 'form'));
  const all = [...(target.getRootNode() as ParentNode).querySelectorAll<HTMLInputElement>('input,textarea')];
  const shown = (fields: HTMLInputElement[]) =>
    fields
      .filter((field) => field !== target && isField(field))
      .slice(0, MOST_EXAMINED)
      .filter((field) => field.checkVisibility({ visibilityProperty: true }));
  const own = shown(all.filter((field) => field.form === form));
  // A keypad's buttons may stand outside the form that they fill.
  const fields = isField(target) ? [target, ...own] : own.length || !isInButton(target) ? own : shown(all);
  // A password field counts wherever it stands, so that a page cannot hide it behind many others.
  return fields.filter((field, index) => index < MOST_FIELDS || isPassword(field)).slice(0, 2 * MOST_FIELDS);
}

export const describeForm = (fields: HTMLInputElement[], move: Form['move']): Form => ({
  fields: fields.map(describeField),
  move,
  signs: { title: readable(document.title) },
  hasAllSigns: false,
  isByUser: navigator.userActivation.isActive,
  entries: history.length,
});
