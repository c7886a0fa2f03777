import { Tokenizer } from 'htmlparser2';

export type Attributes = Map<string, string>;

export interface HtmlReader {
  /** `written` is the whole tag, for what only looks like one: `<https://example.org>`. */
  open(name: string, attributes: Attributes, written: string): void;
  close(name: string): void;
  text(text: string): void;
  comment(text: string): void;
}

/** Uses htmlparser2's tokenizer alone: its tree builder takes quadratic time on deep nesting. */
export function readHtml(html: string, reader: HtmlReader): void {
  let tag = { name: '', start: -1, attributes: new Map() as Attributes };
  let attribute = { name: '', value: '' };
  const ignore = () => {};
  const endTag = (end: number) => {
    reader.open(tag.name, tag.attributes, html.slice(tag.start, end + 1));
    tag.start = -1;
  };
  const tokenizer = new Tokenizer(
    {},
    {
      onopentagname(start, end) {
        tag = { name: html.slice(start, end).toLowerCase(), start: start - 1, attributes: new Map() };
      },
      onattribname(start, end) {
        attribute = { name: html.slice(start, end).toLowerCase(), value: '' };
      },
      onattribdata(start, end) {
        attribute.value += html.slice(start, end);
      },
      onattribentity(codePoint) {
        attribute.value += String.fromCodePoint(codePoint);
      },
      onattribend() {
        if (!tag.attributes.has(attribute.name)) tag.attributes.set(attribute.name, attribute.value);
      },
      onopentagend: endTag,
      onselfclosingtag: endTag,
      onclosetag: (start, end) => reader.close(html.slice(start, end).toLowerCase()),
      ontext: (start, end) => reader.text(start < 0 ? '' : html.slice(start, end)),
      ontextentity(codePoint, end) {
        // In a link that stands in the text, `&copy=1` is a parameter.
        const name = html[end] === '=' ? /&[a-z]+$/i.exec(html.slice(Math.max(0, end - 8), end))?.[0] : undefined;
        reader.text(name ?? String.fromCodePoint(codePoint));
      },
      // What is never closed may be no markup at all, and must not swallow the links after it.
      oncomment: (start, end, closing) =>
        reader[closing || end < html.length ? 'comment' : 'text'](html.slice(start, end)),
      onend: () => reader.text(tag.start < 0 ? '' : html.slice(tag.start)),
      oncdata: (start, end, closing) => reader.text(html.slice(start, end - closing)),
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}

export const decodeEntities = (text: string) =>
  text.replace(/&#?\w{1,32};/g, (entity) => {
    let decoded = '';
    readHtml(entity, { text: (segment) => (decoded += segment), open() {}, close() {}, comment() {} });
    return decoded;
  });
