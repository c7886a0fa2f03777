// What the XML parts of Microsoft's and OpenDocument's files have in common.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import sax from 'sax';

export type Attributes = Record<string, string | undefined>;

/** A file may choose its own prefixes, so names come without them. */
export interface Visitor {
  open?(name: string, attributes: Attributes): void;
  text?(text: string): void;
  /** `text` is what stands in the element after its last child. */
  close?(name: string, text: string): void;
  /** Lets XML that is not well-formed pass, where the default is to throw. */
  isLenient?: boolean;
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

export function walk(xml: Uint8Array, visitor: Visitor): void {
  const parser = sax.parser(true, { position: false });
  let text = '';
  parser.onopentag = ({ name, attributes }) => {
    text = '';
    const own = Object.entries(attributes).filter(([key]) => !/^xmlns\b/.test(key));
    visitor.open?.(localName(name), Object.fromEntries(own.map(([key, value]) => [localName(key), value])));
  };
  parser.ontext = parser.oncdata = (more) => {
    text += more;
    visitor.text?.(more);
  };
  parser.onclosetag = (name) => {
    visitor.close?.(localName(name), text);
    text = '';
  };
  parser.onerror = (error) => {
    if (!visitor.isLenient) throw error;
    parser.resume();
  };
  parser.write(new TextDecoder(getBOMEncoding(xml) ?? 'utf-8').decode(xml)).close();
}

/** A URL, or a Windows path on another computer. `ppaction:` moves between slides. */
const ADDRESS = /^\s*(?!ppaction:|file:\/\/\/\w)(?:[a-z][a-z\d+.-]+:)*(?:[a-z][a-z\d+.-]+:\/\/|\\\\\w)/i;
/** The formats name their own vocabularies with URLs, which nothing opens. */
const VOCABULARY =
  /^https?:\/\/(?:schemas\.(?:openxmlformats\.org|microsoft\.com)|purl\.(?:oclc\.)?org|www\.w3\.org|openoffice\.org|docs\.oasis-open\.org)\//;
/** Attributes that name or describe something. A pasted picture's description is often the address that it came from. */
const DESCRIPTIVE = /^(?:descr|title|alt|name|tooltip|display|uri|namespace(?:uri)?|schemaLocation)$/i;

/** Any setting that holds an address may lead there, whether or not a reader knows what the setting is for. */
export const addressesIn = (attributes: Attributes): string[] =>
  Object.entries(attributes).flatMap(([name, value = '']) =>
    ADDRESS.test(value) && !VOCABULARY.test(value) && !DESCRIPTIVE.test(name) ? value : [],
  );
