// People paste a message's source whole, from its middle, or with the heading that their webmail puts above it.

const FIELD_LINE = String.raw`[\w.-]{1,80}:(?!//).*\n`;
/** Header lines up to a blank line. */
const HEADER_BLOCK = new RegExp(String.raw`^${FIELD_LINE}(?:${FIELD_LINE}|[ \t].*\n){0,5000}`, 'gm');
const DECLARES_MIME = /^(?:Content-Type:\s*multipart\/|Content-Transfer-Encoding:|MIME-Version:)/im;
/** A boundary has at most 70 characters, and may be followed by spaces. */
const LONGEST_BOUNDARY_LINE = 100;
const LAST_LINE_BOUNDARY = /(?:^|\n)--(\S{1,70})[ \t]*\n$/;

/** Quoted-printable ends a line that goes on with `=`, at 76 characters at most, and has no `=` that is not an escape. */
function isQuotedPrintable(text: string): boolean {
  const hasSoftBreak = text.includes('=3D') ? /=\n/.test(text) : /^.{72,75}=\n(?!\w+:\/\/)./m.test(text);
  return hasSoftBreak && !/=(?![\dA-F]{2}|[ \t]*\n|[\dA-F]?\s*$)/.test(text);
}

/** Splits pasted text into a mail's source and the text before it. Source that starts in the middle is given a header. */
export function splitSource(pasted: string): { before: string; source: string | null } {
  const text = pasted.replace(/\r\n?/g, '\n');
  for (const { 0: header, index } of text.matchAll(HEADER_BLOCK)) {
    if (!DECLARES_MIME.test(header) || text[index + header.length] !== '\n') continue;
    const before = text.slice(0, index);
    const source = text.slice(index);
    // A mailbox or an `.emlx` has a first line of its own.
    if (/^\s*(?:From(?: .*)?|\d+ *)\n$/.test(before)) return { before: '', source: text };
    const boundary = LAST_LINE_BOUNDARY.exec(before.slice(-LONGEST_BOUNDARY_LINE))?.[1];
    if (!boundary) return { before, source };
    return { before, source: `Content-Type: multipart/mixed; boundary="${boundary}"\n\n--${boundary}\n${source}` };
  }
  if (!isQuotedPrintable(text)) return { before: pasted, source: null };
  const type = /<(?:a|html|body|table|div|p)[\s>]/i.test(text) ? 'text/html' : 'text/plain';
  return { before: '', source: `Content-Type: ${type}\nContent-Transfer-Encoding: quoted-printable\n\n${text}` };
}
