// Chooses a reader by the declared type or the name. Content decides for binary files, and for text that declares nothing.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: signatures are bytes
import { startsAsHtml } from '../core/find/index.ts';
import type { BinaryKind } from './binary/piece.ts';
import type { Origin, SkipReason } from './contents.ts';
import { isMail } from './mailbox.ts';

/** `text` may hold HTML anchors among its words, and `plain` is never markup. */
export type Format = 'mail' | 'signed' | 'html' | 'xml' | 'json' | 'calendar' | 'table' | 'text' | 'plain';

const FORMATS: { format: Format; types?: RegExp; names: RegExp }[] = [
  {
    format: 'mail',
    types: /^(?:message\/(?:rfc822|global)|application\/mbox|multipart\/related)$/,
    names: /\.(?:eml|emlx|mbox|mbx|mht|mhtml)$/i,
  },
  { format: 'signed', types: /^(?:multipart\/signed|application\/(?:x-)?pkcs7-mime)$/, names: /\.p7m$/i },
  {
    format: 'html',
    types: /^(?:text\/(?:x-amp-|watch-)?html|application\/xhtml\+xml|image\/svg\+xml)$/,
    names: /\.(?:[sx]?html?|xht|hta|svg)$/i,
  },
  { format: 'xml', types: /^(?:text|application)\/(?:.+\+)?xml$/, names: /\.(?:xml|rss|atom|opml|webloc)$/i },
  { format: 'json', types: /[/+](?:x-nd)?json$/, names: /\.(?:json|jsonl|ndjson|har)$/i },
  {
    format: 'calendar',
    types: /^(?:text\/(?:x-v)?calendar|text\/(?:x-)?vcard|application\/ics)$/,
    names: /\.(?:ics|ical|vcs|vcf)$/i,
  },
  { format: 'table', types: /^text\/(?:csv|tab-separated-values)$/, names: /\.(?:csv|tsv|tab)$/i },
  { format: 'plain', names: /\.log(?:\.\d+)?$/i },
  { format: 'text', names: /\.(?:txt|text|md|markdown|url)$/i },
];

/** `text/plain` and `application/octet-stream` are sent for anything, so they leave it to the name. */
export function declaredFormat({ type = '', name = '' }: Origin): Format | undefined {
  const byType = FORMATS.find(({ types }) => types?.test(type.toLowerCase()));
  return (byType ?? FORMATS.find(({ names }) => names.test(name)))?.format;
}

const CALENDAR = /^\s*BEGIN:V(?:CALENDAR|EVENT|CARD)\s/i;
const JSON_START = /^\s*(?:(?:\[\s*)*\{\s*"|\[\s*"[^\n]*"\s*[,\]])/;
const WHOLE_PAGE = /^\s*<(?:!doctype html|html)\b/i;

/** `start` is the beginning of the file, with one character for each byte. */
export function formatOf(origin: Origin, start: string): Format {
  const declared = declaredFormat(origin);
  if (declared && !['mail', 'text', 'plain'].includes(declared)) return declared;
  if (JSON_START.test(start)) return 'json';
  if (declared === 'plain') return declared;
  if (isMail(start, declared === 'mail')) return 'mail';
  if (CALENDAR.test(start)) return 'calendar';
  if (declared === 'text' ? WHOLE_PAGE.test(start) : startsAsHtml(start)) return 'html';
  return /^\s*<\?xml\s/.test(start) ? 'xml' : 'text';
}

const SIGNATURES: [BinaryKind, RegExp][] = [
  ['pdf', /^\s*%PDF-/],
  ['zip', /^PK\x03\x04/],
  ['compound', /^\xD0\xCF\x11\xE0/],
  ['tnef', /^\x78\x9F\x3E\x22/],
  // Word asks for no more than this.
  ['rtf', /^\{\\rt/],
  ['picture', /^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP)/s],
];

const isNamedPdf = ({ type, name = '' }: Origin) => type === 'application/pdf' || /\.pdf$/i.test(name);
const isNamedPicture = ({ type = '', name = '' }: Origin) =>
  /^image\/(?!svg)/.test(type) || /\.(?:png|jpe?g|gif|webp|bmp|heic|tiff?|emf|wmf)$/i.test(name);

/** Binary files are told by their first bytes, since names and types are often wrong. */
export function binaryKindOf(origin: Origin, start: string): BinaryKind | undefined {
  const signed = SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
  if (signed || declaredFormat(origin)) return signed;
  // Viewers look for a PDF's signature in the first 1,024 bytes, and pass over what stands before it.
  if (isNamedPdf(origin) && start.slice(0, 1024).includes('%PDF-')) return 'pdf';
  return isNamedPicture(origin) ? 'picture' : undefined;
}

const SAMPLE_LENGTH = 4096;
/** Half of the bytes of English in UTF-16 are zeros. */
const MOST_ZEROS = 0.4;
/** About 3% of the bytes of compressed data are control characters below the tab. Text has next to none. */
const MOST_CONTROLS = 0.005;

/** Why the file is not text, if it is not. Compressed data would give links that are not there, and hide the real ones. */
export function whyNotText(start: string, name = ''): SkipReason | null {
  const sample = [...start.slice(0, SAMPLE_LENGTH)];
  const shareBelow = (limit: string) => sample.filter((byte) => byte < limit).length / sample.length;
  const zeros = shareBelow('\x01');
  // Exports leave a stray zero in text, and logs hold escapes, so one control character is not enough.
  const isBinary = zeros > MOST_ZEROS || (zeros > 0 && shareBelow('\t') - zeros > MOST_CONTROLS);
  if (!isBinary) return null;
  return /\.(?:pst|ost)$/i.test(name) ? 'outlook' : 'binary';
}

/** The signature of a signed mail, which holds no link. A mail program opens a file by its name, whatever its type. */
export const isSignature = ({ type = '', name = '' }: Origin) =>
  /^application\/(?:x-)?(?:pkcs7|pgp)-signature$/.test(type) && /^$|\.(?:p7s|asc|sig|ng)$/i.test(name);

/** Why an attachment that is no binary file of a known kind is not opened as text, if it is not. */
export function whyNotOpened(origin: Origin): SkipReason | null {
  const { type = '', name = '' } = origin;
  if (declaredFormat(origin) || /^(?:text\/(?!css|javascript)|message\/|application\/pgp-keys$)/.test(type))
    return null;
  if (type === 'application/pgp-encrypted') return 'encrypted';
  return isNamedPdf(origin) || /\.(?:msg|(?:doc|xls|ppt)[xm])$/i.test(name) ? 'unreadable' : 'other-attachment';
}
