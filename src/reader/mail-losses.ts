// What postal-mime passes over in silence. Like a mail program, it makes the best of a broken message, so its result
// is compared with the source here. Strings hold one character for each byte, and their lines end in `\n`.
import { latin1toString } from '@exodus/bytes/single-byte.js';
import type { SkipReason } from './contents.ts';
import type { MimePart } from './mime.ts';

/** The transfer encodings that postal-mime undoes, and the names that senders give to none at all. */
const UNDERSTOOD_ENCODING = /^(?:base64|quoted-printable|[78]-?bits?|binary|utf-?8|none|plain|)$/;
/** A piece of a message that was sent in several, and a pointer to a file on a server. */
const PLACEHOLDER = /^message\/(?:partial|external-body)$/;

const withDescendants = (part: MimePart): MimePart[] => [part, ...part.children.flatMap(withDescendants)];

/**
 * Cuts a message at its boundaries. `sections` has the source of each part, in the order of `parts`, and that of a
 * multipart ends at its first child. An epilogue is what follows a closing boundary.
 */
function split(source: string, parts: MimePart[]): { sections: string[]; epilogues: string[]; isClosed: boolean } {
  const sections: string[] = [];
  const epilogues: string[] = [];
  const open = parts[0]?.boundary ? [parts[0].boundary] : [];
  let list = sections;
  let from = 0;
  for (const { 0: line, index } of source.matchAll(/^--.*/gm)) {
    const name = line.slice(2).trimEnd();
    const depth = open.findIndex((boundary) => name === boundary || name === `${boundary}--`);
    if (depth < 0) continue;
    list.push(source.slice(from, index));
    from = index + line.length + 1;
    const isClosing = name !== open[depth];
    open.length = isClosing ? depth : depth + 1;
    list = isClosing ? epilogues : sections;
    const inner = isClosing ? undefined : parts[sections.length]?.boundary;
    if (inner) open.push(inner);
  }
  list.push(source.slice(from));
  return { sections, epilogues, isClosed: !open.length };
}

/** A part's source without its header. */
function bodyOf(section: string): string {
  const blankLine = /^\n|\n\n/.exec(section);
  return blankLine ? section.slice(blankLine.index + blankLine[0].length) : '';
}

/** One character too many or too few turns all that follows into other bytes. Some senders pad every line. */
function isWholeBase64(body: string): boolean {
  if (/[^A-Za-z\d+/=\s]|=[A-Za-z\d+/]/.test(body)) return false;
  const units = body.replace(/\s/g, '').split(/(?<==)(?!=)/);
  return units.every(({ length }) => length % 4 === 0);
}

/** Why some of a part that has no children cannot be read, if that is so. */
function lossIn(part: MimePart, body: string, isInMultipart: boolean): SkipReason | undefined {
  const { type, transferEncoding, charset = '' } = part;
  if (part.isElsewhere || PLACEHOLDER.test(type)) return 'not-included';
  // Some mail programs still decode uuencode and UTF-7. The Encoding Standard has no decoder for the other charsets.
  if (!UNDERSTOOD_ENCODING.test(transferEncoding) || /utf-?(?:7|32)|2022-(?:kr|cn)|^hz/i.test(charset))
    return 'encoded';
  if (transferEncoding === 'base64') return isWholeBase64(body) ? undefined : 'damaged-part';
  // Where a boundary is damaged, the part after it is taken for more of the part before.
  const holdsPart = /^text\/(?:plain|html)$/.test(type) && /^Content-Type: *text\/html/im.test(body);
  return isInMultipart && holdsPart && !part.name && /<a\s/i.test(body) ? 'damaged-part' : undefined;
}

/** A message of one part has no closing boundary to miss, but its content may show that it ends too early. */
function endsTooEarly({ type, transferEncoding, bytes }: MimePart, source: string): boolean {
  if (transferEncoding === 'quoted-printable' && /=[\dA-F]?$/.test(source.slice(-2))) return true;
  if (type !== 'text/html') return false;
  const html = latin1toString(bytes);
  const isLeftOpen = /<(?:html|body)[\s>]/i.test(html) && !/<\/(?:html|body)/i.test(html);
  // Some newsletters leave these tags out, but they end with a whole line and a whole tag.
  return isLeftOpen && !(source.endsWith('\n') && html.trimEnd().endsWith('>'));
}

export interface Losses {
  inPart: Map<MimePart, SkipReason>;
  /** About the message as a whole. */
  inMessage: SkipReason | undefined;
  /** The text before, between and after the parts, which mail programs seldom show. */
  outsideParts: string;
}

export function lossesIn(source: string, root: MimePart): Losses {
  const parts = withDescendants(root);
  const { sections, epilogues, isClosed } = split(source, parts);
  const bodies = sections.map(bodyOf);
  const inPart = new Map<MimePart, SkipReason>();
  for (const [index, part] of parts.entries()) {
    const loss = !part.multipart && lossIn(part, bodies[index] ?? '', part !== root);
    if (loss) inPart.set(part, loss);
  }
  const preambles = bodies.filter((_, index) => parts[index]?.children.length);
  const outsideParts = [...preambles, ...epilogues].join('\n');
  const isCut = root.multipart ? root.children.length > 0 && !isClosed : endsTooEarly(root, source);
  const hasStrayPart = sections.length !== parts.length || /^Content-(?:Type|Transfer-Encoding):/im.test(outsideParts);
  const damage = hasStrayPart ? 'damaged-part' : undefined;
  return { inPart, inMessage: isCut ? 'cut-off' : damage, outsideParts };
}
