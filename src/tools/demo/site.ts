import type { ProxyRequest, Reply } from '../browser/proxy.ts';
import { DEMO_SECTIONS, type DemoLink } from './links.ts';
import { DEMO_STYLE } from './style.ts';

// Not https, for which the browser would show a red warning about the proxy's certificate.
export const DEMO_URL = 'http://demo.whereto.example/';

/** The page of links at its own URL, and a landing page everywhere else. */
export function respondWithDemo({ url }: ProxyRequest): Reply {
  return { body: url === DEMO_URL ? linksPage() : landingPage(url) };
}

function linksPage(): string {
  const sections = DEMO_SECTIONS.map(
    ({ title, links }) => `<section><h2>${escapeHtml(title)}</h2><ul>${links.map(listItem).join('')}</ul></section>`,
  );
  return page(
    'Where does it go?',
    `<p>Point at a link to see where it really leads. For the full view, rest on a link and then open Whereto
      from the toolbar (in Chrome, under the puzzle piece).</p>
    <main>${sections.join('')}</main>
    <footer><p>Click whatever you like: this window is cut off from the web, and its profile is deleted when
      you close it.</p></footer>`,
  );
}

function listItem({ id, href, text, caption }: DemoLink): string {
  return `<li><a id="${id}" href="${escapeHtml(href)}">${escapeHtml(text)}</a><p>${escapeHtml(caption)}</p></li>`;
}

function landingPage(url: string): string {
  return page(
    'You have arrived',
    `<p>The browser asked for <code>${escapeHtml(url)}</code>. The demo answered in that site’s place.</p>
    <p><a href="${DEMO_URL}">Back to the links</a></p>`,
  );
}

function page(title: string, content: string): string {
  return `<!doctype html><html lang="en"><title>${title} · Whereto demo</title>
    <style>${DEMO_STYLE}</style><h1>${title}</h1>${content}</html>`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
