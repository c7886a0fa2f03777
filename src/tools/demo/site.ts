import type { ProxyRequest, Reply } from '../browser/proxy.ts';
import { DEMO_SECTIONS, type DemoLink, SIGN_IN_URL } from './links.ts';

// Not https, for which the browser would show a red warning about the proxy's certificate.
export const DEMO_URL = 'http://demo.whereto.example/';

const DEMO_STYLE = `
  :root { color-scheme: light dark; --muted: light-dark(#55596b, #a5a9bd); --line: light-dark(#e0e2ee, #33364a); }
  body {
    max-width: 60rem; margin: 0 auto; padding: 3rem 2rem 6rem; font: 16px/1.5 system-ui, sans-serif;
    color: light-dark(#1b1d2a, #eceef8); background: light-dark(#f6f6fc, #14151f);
  }
  h1 { margin: 0; font-size: 2.2rem; letter-spacing: -0.02em; }
  h2 { margin: 0 0 0.6rem; color: var(--muted); font-size: 0.8rem; letter-spacing: 0.06em; text-transform: uppercase; }
  p { max-width: 44rem; margin: 0.3rem 0 0; color: var(--muted); }
  main { display: grid; grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr)); gap: 2rem; margin: 2.5rem 0; }
  ul {
    margin: 0; padding: 0; list-style: none;
    border: 1px solid var(--line); border-radius: 12px; background: light-dark(#fff, #1d1f2d);
  }
  li { padding: 1.1rem 1.3rem; }
  li + li { border-top: 1px solid var(--line); }
  li p, footer p { font-size: 0.9rem; }
  a { color: light-dark(#4f46e5, #a5b4fc); font-weight: 600; text-underline-offset: 0.2em; }
  code { overflow-wrap: anywhere; }
`;

const SIGN_IN = `<!doctype html><html lang="en"><title>Sign in to your Microsoft account</title><style>${DEMO_STYLE}
  form { display: grid; gap: 0.8rem; width: 22rem; margin: auto } input, button { padding: 0.5rem; font: inherit }</style>
  <form><h1>Sign in</h1><input aria-label="Email" value="you@example.org"><input type="password" placeholder="Password">
  <button disabled>View document</button></form></html>`;

/** The page of links at its own URL, and a landing page everywhere else. */
export function respondWithDemo({ url }: ProxyRequest): Reply {
  if (url === SIGN_IN_URL) return { body: SIGN_IN };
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
