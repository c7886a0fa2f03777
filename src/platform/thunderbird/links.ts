// What a link means inside a message, and who opens it.
import type { PageLink } from '../messages.ts';

/** Stands for every message. A real one may be `imap://ann@imap.example.com/…`, which would pass for the page's site. */
const MESSAGE_URL = 'mailbox:///message';

/** Schemes that Thunderbird would show by itself, in the message pane or a tab. */
const INTERNAL_SCHEME =
  /^(?:about|addbook|blob|chrome|cid|data|file|imap|jar|javascript|mailbox|mid|moz-.*|s?news|nntp|pop|resource|view-source|(?:ext|web)\+.*):$/;

const withoutFragment = (href: string) => href.replace(/#.*/s, '');

export const isWithinMessage = (href: string, messageUrl: string) =>
  withoutFragment(href) === withoutFragment(messageUrl);

/** A message has no site of its own, a sender whose name links may imitate, and no arrival check behind its links. */
export function messageLink(link: PageLink, sender: string | undefined): PageLink {
  const { page } = link;
  const href = page && isWithinMessage(link.href, page) ? link.href.replace(/^[^#]*/, MESSAGE_URL) : link.href;
  const context = { page: MESSAGE_URL, base: undefined, sender, noArrivalCheck: true };
  return { ...link, ...context, href };
}

/** The user's browser, the handler of the link's scheme, or nobody for a link that would load inside Thunderbird. */
export function openerFor(href: string): 'browser' | 'handler' | null {
  const scheme = URL.canParse(href) ? new URL(href).protocol : undefined;
  if (scheme === 'http:' || scheme === 'https:') return 'browser';
  return scheme && !INTERNAL_SCHEME.test(scheme) ? 'handler' : null;
}
