// What a link means inside a message, and who opens it.
import type { PageLink } from '../messages.ts';

/**
 * Used as the page of every message. The real address may be `imap://ann@imap.example.com/…`, which would make the mail
 * server count as the page's own site.
 */
const MESSAGE_URL = 'mailbox:///message';

/** Schemes that Thunderbird would show by itself, in the message pane or a tab. */
const INTERNAL_SCHEME =
  /^(?:about|addbook|blob|chrome|cid|data|file|imap|jar|javascript|mailbox|mid|moz-.*|s?news|nntp|pop|resource|view-source|(?:ext|web)\+.*):$/;

const withoutFragment = (href: string) => href.replace(/#.*/s, '');

export const isWithinMessage = (href: string, messageUrl: string) =>
  withoutFragment(href) === withoutFragment(messageUrl);

/**
 * Adds what is special about a link in a mail: the message is on no site, its links may imitate the sender, and nothing
 * will check the page that they open.
 */
export function messageLink(link: PageLink, sender: string | undefined): PageLink {
  const { page } = link;
  const href = page && isWithinMessage(link.href, page) ? link.href.replace(/^[^#]*/, MESSAGE_URL) : link.href;
  const context = { page: MESSAGE_URL, base: undefined, sender, noArrivalCheck: true };
  return { ...link, ...context, href };
}

/** `program` is whichever handles the link's scheme. Null for a link that would load inside Thunderbird. */
export function openerFor(href: string): 'browser' | 'composer' | 'program' | null {
  if (!URL.canParse(href)) return null;
  const { protocol } = new URL(href);
  if (protocol === 'http:' || protocol === 'https:') return 'browser';
  if (protocol === 'mailto:') return 'composer';
  return INTERNAL_SCHEME.test(protocol) ? null : 'program';
}

/** The message that a `mailto:` link asks for, in the composer's terms. */
export function draftFor(mailto: string) {
  const { pathname, search } = new URL(mailto);
  // In a `mailto:` link, a plus sign is not a space.
  const query = `to=${pathname.replaceAll('&', '%26')}&${search.slice(1)}`.replaceAll('+', '%2B');
  const fields = [...new URLSearchParams(query)];
  const valuesOf = (wanted: string) =>
    fields.flatMap(([name, value]) => (name.toLowerCase() === wanted && value) || []);
  return {
    to: valuesOf('to'),
    cc: valuesOf('cc'),
    bcc: valuesOf('bcc'),
    subject: valuesOf('subject')[0],
    plainTextBody: valuesOf('body')[0],
  };
}
