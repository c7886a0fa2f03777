import type { Address, Content } from '../report.ts';
import { mailContent } from './mail.ts';
import { parseUrl } from './parse.ts';
import { decodeUtf8 } from './percent.ts';

function dataContent(href: string): Content {
  const body = href.slice('data:'.length).split('#', 1)[0] ?? '';
  const comma = body.includes(',') ? body.indexOf(',') : body.length;
  const header = body.slice(0, comma).trim().toLowerCase();
  const payload = body.slice(comma + 1);
  const bytes = /; *base64$/.test(header)
    ? Math.floor((decodeUtf8(payload).replace(/[\s=]/g, '').length * 3) / 4)
    : payload.replace(/%[\da-f]{2}/gi, '.').length;
  return { kind: 'data', mediaType: header.split(';', 1)[0]?.trim() || 'text/plain', bytes };
}

/** Null for a link that has a host, or a path of folders. */
export function contentOf(address: Address): Content | null {
  const { href, scheme, host, path } = address;
  if (scheme === 'javascript') return { kind: 'script', source: decodeUtf8(href.slice('javascript:'.length)) };
  if (scheme === 'data') return dataContent(href);
  if (host) return null;
  if (scheme === 'mailto') return mailContent(address);
  if (path.startsWith('/')) return null;
  const text = decodeUtf8(path);
  switch (scheme) {
    case 'tel':
    case 'sms':
      return { kind: 'number', number: text.split(';', 1)[0] ?? '' };
    case 'urn': {
      const namespace = text.split(':', 1)[0] ?? '';
      return { kind: 'urn', namespace, name: text.slice(namespace.length + 1) };
    }
    case 'blob': {
      const origin = parseUrl(href)?.origin;
      return { kind: 'blob', origin: origin && origin !== 'null' ? origin : null };
    }
    case 'news':
      return { kind: 'news', name: text, isArticle: text.includes('@') };
    default:
      return { kind: 'other', text };
  }
}
