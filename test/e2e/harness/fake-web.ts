import type { ProxyRequest, Reply, Responder } from '../../../src/tools/browser/proxy.ts';

/** HTML, a whole reply, or a function of the request. */
export type Content = string | Reply | Responder;

const LANDING_PAGE = '<title>Landing page</title><h1>Landing page</h1>';

/** What the browser finds at each URL. */
export class FakeWeb {
  #pages = new Map<string, Content>();
  #origins = new Map<string, Responder>();

  serve(url: string, content: Content) {
    this.#pages.set(asRequested(url), content);
  }

  serveOrigin(origin: string, respond: Responder) {
    this.#origins.set(origin, respond);
  }

  clear() {
    this.#origins.clear();
    this.#pages.clear();
  }

  respond(request: ProxyRequest) {
    const content =
      this.#pages.get(asRequested(request.url)) ?? this.#origins.get(new URL(request.url).origin) ?? LANDING_PAGE;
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
