import type { Step } from './row.ts';

// Steps that complete a target whose scheme is missing or damaged.

/** A word alone is no host, and `mailto:a@b.example` is no user name and password. */
function startsWithHost(text: string): boolean {
  const authority = text.split(/[/?#]/, 1)[0] ?? '';
  return /[^.]\.[^.]|^\[/.test(authority) && !/\s|^[a-z][a-z\d+-]*:/i.test(authority);
}

export function withScheme(scheme: string, text: string): string | null {
  if (/^https?:/i.test(text)) return text;
  return startsWithHost(text) ? `${scheme}://${text}` : null;
}

export const assume =
  (scheme: 'http' | 'https'): Step =>
  (text) =>
    withScheme(scheme, text);

/** Servers and mail programs merge the two slashes of a URL that lies in a path. */
export const restoreSlash = (text: string) => text.replace(/^(https?:\/)(?!\/)/i, '$1/');

/** A target that starts with a slash is relative to the wrapper. */
export const relative: Step = (text, { address }) => {
  // A browser drops the tab from `/<tab>/b.example` and leaves the site, unless the service escapes it.
  if (/^\/\p{Cc}/u.test(text)) return null;
  if (/^\/[/\\]/.test(text)) return `${address.scheme}://${text.slice(2)}`;
  return text.startsWith('/') ? `${address.scheme}://${address.host}${text}` : text;
};
