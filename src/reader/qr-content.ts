import { type FoundLink, findLinks } from '../core/find/index.ts';

/** `WIFI:` and `BEGIN:VCARD` look like schemes too, so those without `//` are listed. */
const LINK_START = /^(?:[a-z][a-z\d+.-]*:\/\/|(?:https?|mailto|tel|sms|javascript|data|intent):)/i;
/** Its password and network name are no links, whatever they look like. */
const WIFI_LOGIN = /^WIFI:/i;

/** A code that is one link is judged as it stands. Any other is shown as text, and searched for links. */
export function readQrContent(content: string): { links: FoundLink[]; text: string | null } {
  const trimmed = content.trim();
  if (!LINK_START.test(trimmed)) return { links: WIFI_LOGIN.test(trimmed) ? [] : findLinks(trimmed), text: trimmed };
  if (!/\s/.test(trimmed)) return { links: [{ href: trimmed }], text: null };
  // With spaces or lines in it, one scanner opens the whole and another picks the links out, so both are judged.
  return { links: [{ href: trimmed }, ...findLinks(trimmed)], text: trimmed };
}
