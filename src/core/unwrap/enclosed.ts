import { restoreSlash } from './schemes.ts';
import { authorityOf } from './target.ts';

/**
 * The text from the first `opener` to the last `closer` (a global pattern), and that closer. Closers that no nested
 * link accounts for make the end uncertain, since the service may stop at the first.
 */
export function enclosed(text: string, opener: string, closer: RegExp) {
  const start = text.indexOf(opener) + opener.length;
  const rest = text.slice(start);
  const closers = [...rest.matchAll(closer)];
  const [first, last] = [closers[0], closers.at(-1)];
  if (!first || !last) return 'malformed';
  const inner = rest.slice(0, last.index);
  if (first !== last) {
    const isNested = closers.length <= inner.split('__http').length;
    if (!isNested || authorityOf(restoreSlash(inner)).includes(first[0])) return 'conflict';
  }
  return { inner, closer: last };
}
