import type { ProxyRequest, Reply, Responder } from '../../../src/tools/browser/proxy.ts';

/** HTML, a whole reply, or a function of the request. */
export type Content = string | Reply | Responder;

const LANDING_PAGE = '<title>Landing page</title><h1>Landing page</h1>';

/** What the browser finds at each URL. */
export class FakeWeb {
  #pages = new Map<string, Content>();

  serve(url: string, content: Content) {
    this.#pages.set(asRequested(url), content);
  }

  clear() {
    this.#pages.clear();
  }

  respond(request: ProxyRequest) {
    const content = this.#pages.get(asRequested(request.url)) ?? LANDING_PAGE;
    if (typeof content === 'function') return content(request);
    if (typeof content !== 'string') return content;
    // Fixtures are mostly fragments, which would otherwise be laid out in quirks mode.
    return { body: /^\s*<!doctype/i.test(content) ? content : `<!doctype html>${content}` };
  }
}

function asRequested(url: string): string {
  const { origin, pathname, search } = new URL(url);
  return origin + pathname + search;
}
