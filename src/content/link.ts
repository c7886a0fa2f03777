import type { PageLink } from '../platform/messages.ts';
import { ancestry, attribute, builtIn, targetOf } from './tree.ts';
import { visibleText } from './visible-text.ts';

type Button = HTMLButtonElement | HTMLInputElement;
export type LinkElement = HTMLAnchorElement | HTMLAreaElement | SVGAElement | Button;

export const isButton = (node: Node): node is Button =>
  node instanceof HTMLButtonElement || node instanceof HTMLInputElement;

/** A button's own `formaction`, `formmethod` or `formtarget` wins over its form's. */
const formSetting = (button: Button, name: string) =>
  attribute(button, `form${name}`) ?? (button.form && attribute(button.form, name)) ?? '';

const methodOf = (button: Button) => formSetting(button, 'method').toLowerCase();

/** The address as the page wrote it; null if `node` leads nowhere. */
function writtenOf(node: Node): string | null {
  if (node instanceof HTMLAnchorElement || node instanceof HTMLAreaElement) return attribute(node, 'href');
  // An SVG link can be animated, and goes where its animation is.
  if (node instanceof SVGAElement) return node.href.animVal || attribute(node, 'href');
  const submits = isButton(node) && node.form && /submit|image/.test(node.type) && methodOf(node) !== 'dialog';
  return submits ? formSetting(node, 'action') : null;
}

export const isLink = (node: Node): node is LinkElement => writtenOf(node) !== null;

export const linkAt = (event: Event) => ancestry(targetOf(event)).find(isLink);

/** A form that does not post replaces its action's query. Not `FormData`, which would run the page's listeners. */
function queryOf(button: Button, form: HTMLFormElement): string {
  const query = new URLSearchParams();
  for (const field of builtIn(HTMLFormElement, form, 'elements') as Iterable<HTMLInputElement>) {
    const { name, type, value } = field;
    const isSent = /submit|image|button|reset|fieldset|output/.test(type)
      ? field === button
      : field.checked || !/radio|checkbox/.test(type);
    if (name && isSent && !field.matches(':disabled')) query.append(name, /password|file/.test(type) ? '' : value);
  }
  return `${query}`;
}

function resolve(link: LinkElement): string {
  if (typeof (link as HTMLAnchorElement).href === 'string') return (link as HTMLAnchorElement).href;
  const written = writtenOf(link) ?? '';
  const url = URL.parse(written || document.URL, link.baseURI);
  if (url && isButton(link) && link.form && methodOf(link) !== 'post' && /^https?:/.test(url.protocol)) {
    url.search = queryOf(link, link.form);
  }
  return url?.href ?? written;
}

/** One past the limit is enough for the worker to refuse a link, however many megabytes follow. */
const TOO_LONG = 2 ** 21 + 1;

/** Where the element leads right now. */
export const hrefOf = (link: LinkElement) => resolve(link).slice(0, TOO_LONG);

/** A frame without an address of its own belongs to the origin that it inherits, or to its parent if sandboxed. */
function pageOf(): string | undefined {
  if (!/^(?:about|blob|data):/.test(location.protocol)) return location.href;
  return [origin, ...(location.ancestorOrigins ?? [])].find((each) => each !== 'null');
}

export const describe = (link: LinkElement): PageLink => ({
  href: hrefOf(link),
  written: writtenOf(link)?.slice(0, TOO_LONG),
  text: visibleText(link),
  page: pageOf(),
  base: link.baseURI,
  charset: document.characterSet,
  ...(isButton(link)
    ? { isPost: methodOf(link) === 'post' }
    : { download: attribute(link, 'download') ?? undefined, ping: attribute(link, 'ping') ?? undefined }),
});
