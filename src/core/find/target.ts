import { parseUrl, withoutIgnored } from '../url/parse.ts';
import { linksInProse } from './prose.ts';
import { refang } from './refang.ts';

const HAS_SCHEME = /^[a-z][a-z\d+-]*:/i;

/** Where a target that markup declares leads; null for a relative one without a base, which leads nowhere. */
export function resolveTarget(written: string, base: string | undefined): string | null {
  const target = written.trim();
  const link = withoutIgnored(target);
  if (!link || link.startsWith('#')) return null;
  if (/^https?:[/\\]{2}[^[({]*$/i.test(link)) return target;
  const live = refang(target);
  // A link that opens as it stands is never respelled.
  if (HAS_SCHEME.test(withoutIgnored(live))) return /^https?:/i.test(link) && URL.canParse(link) ? target : live;
  const resolved = base === undefined ? null : parseUrl(target, base);
  if (/^[/\\]{2}/.test(link)) return `${resolved?.protocol ?? 'https:'}${link}`;
  if (resolved) return resolved.href;
  if (/^[./?]/.test(link)) return null;
  const href = linksInProse(target)[0]?.href;
  return href ?? (URL.canParse(link) ? target : null);
}
