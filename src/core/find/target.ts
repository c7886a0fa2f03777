import { canParse, parseUrl, withoutIgnored } from '../url/parse.ts';
import { refang } from '../url/refang.ts';
import type { DocumentState } from './link.ts';
import { linksInProse } from './prose.ts';

const HAS_SCHEME = /^(?!localhost:)[a-z][a-z\d+-]*:/i;

/** Where a target that markup declares leads; null for a relative one without a base, which leads nowhere. */
function resolveTarget(written: string, base: string | undefined): string | null {
  const target = written.trim();
  const link = withoutIgnored(target);
  if (!link || link.startsWith('#')) return null;
  if (/^https?:[/\\]{2}[^[({]*$/i.test(link)) return target;
  // Without its two slashes, `https:www.paypal.com/` is relative to a base of the same scheme.
  if (base && /^https?:(?![/\\]{2})/i.test(link)) return parseUrl(target, base)?.href ?? target;
  const live = refang(target);
  // A link that opens as it stands is never rewritten.
  if (HAS_SCHEME.test(withoutIgnored(live))) return /^https?:/i.test(link) && canParse(link) ? target : live;
  const resolved = base === undefined ? null : parseUrl(target, base);
  // In a mail or a saved file, `\\server\share` is a shared folder.
  if (!resolved && link.startsWith('\\\\')) return `file:${link}`;
  if (/^[/\\]{2}/.test(link)) return `${resolved?.protocol ?? 'https:'}${link}`;
  if (resolved) return resolved.href;
  if (/^[./?]/.test(link)) return null;
  const href = linksInProse(target)[0]?.href;
  return href ?? (canParse(link) ? target : null);
}

/** Each relative link repeats the base, so a huge base and many links would otherwise take quadratic time. */
const MAX_REPEATED = 64 * 1024 * 1024;

export type Resolve = (target: string) => string | null;

/** Resolves the targets of one text. Past the limit, relative ones are left as they are written. */
export function resolverFor(state: DocumentState): Resolve {
  let repeated = 0;
  return (target) => {
    if (!/^\w+:\/\//.test(target)) repeated += state.base?.length ?? 0;
    if (repeated > MAX_REPEATED) return resolveTarget(target, undefined) ?? (target.trim() || null);
    const href = resolveTarget(target, state.base);
    if (href === null && /^\s*[^\s#]/.test(target)) state.leftOut.add('relative-links');
    return href;
  };
}
