// RTF: a document, or the body of an Outlook message, which may be HTML in disguise.
import { Buffer } from 'node:buffer';
import { deEncapsulateSync, Tokenize } from 'rtf-stream-parser';
import { fieldTarget } from '../hyperlink.ts';
import { decodeCodePage } from './code-page.ts';
import { type Piece, textFile } from './piece.ts';

interface Token {
  type: number;
  word?: string;
  param?: number;
  data?: Uint8Array;
}

const [GROUP_START, GROUP_END] = [0, 1];

/** Where text goes. */
interface Sink {
  text: string;
}

interface Group {
  sink: Sink;
  /** How many characters follow each `\u`, for programs that know no Unicode. */
  fallbackLength: number;
  field?: { instruction: Sink; result: Sink };
  /** Called at the end of the group that set it. */
  finish?: (() => void) | undefined;
}

/** Groups that a reader never sees. `nonshppict` repeats a picture for older programs. */
const UNSHOWN =
  /^(?:fonttbl|colortbl|stylesheet|info|listtable|xmlnstbl|themedata|colorschememapping|datastore|datafield|latentstyles|generator|nonshppict|picprop|blipuid|bkmkstart|bkmkend|objdata|sn)$/;
const BREAK = /^(?:par|line|tab|cell|row|page|sect|sv|header[lrf]?|footer[lrf]?|footnote|\r|\n)$/;
const SYMBOLS: Record<string, string> = { '\\': '\\', '{': '{', '}': '}', '~': ' ', _: '-' };

async function readTokens(tokens: AsyncIterable<Token>): Promise<Piece[]> {
  const pieces: Piece[] = [];
  const body = { text: '' };
  const unshown = { text: '' };
  const outer: Group[] = [];
  let group: Group = { sink: body, fallbackLength: 1 };
  let codePage: number | undefined;
  let toDrop = 0;
  // A character may be split over several tokens.
  let bytes: Uint8Array[] = [];

  function startField(): void {
    const { sink } = group;
    const field = { instruction: { text: '' }, result: { text: '' } };
    group.field = field;
    group.finish = () => {
      const href = fieldTarget(field.instruction.text);
      if (href) pieces.push({ href, label: field.result.text });
      sink.text += href ? ' ' : field.result.text;
    };
  }

  function startPicture(): void {
    const hex = { text: '' };
    group.sink = hex;
    group.finish = () => {
      const picture = new Uint8Array(Buffer.from(hex.text.replace(/\s/g, ''), 'hex'));
      pieces.push({ file: { name: 'picture', type: 'image/*', bytes: picture } });
    };
  }

  function obey({ word = '', param = 0, data }: Token): void {
    if (word === 'ansicpg') codePage = param;
    else if (word === 'uc') group.fallbackLength = param;
    else if (word === 'u') group.sink.text += String.fromCharCode(param);
    else if (word === 'field') startField();
    else if (word === 'fldinst' && group.field) group.sink = group.field.instruction;
    else if (word === 'fldrslt' && group.field) group.sink = group.field.result;
    else if (word === 'pict' && group.sink !== unshown) startPicture();
    else if (word === 'bin' && data) group.sink.text += Buffer.from(data).toString('hex');
    else if (UNSHOWN.test(word)) group.sink = unshown;
    else if (BREAK.test(word)) group.sink.text += '\n';
    else if (word.length === 1) group.sink.text += SYMBOLS[word] ?? '';
    if (word === 'objdata') pieces.push({ skipped: 'other-attachment' });
  }

  for await (const token of tokens) {
    if (token.data && token.word !== 'bin') {
      bytes.push(token.data.subarray(toDrop));
      toDrop = Math.max(0, toDrop - token.data.length);
      continue;
    }
    if (bytes.length) group.sink.text += decodeCodePage(Buffer.concat(bytes), codePage);
    bytes = [];
    toDrop = token.word === 'u' ? group.fallbackLength : 0;
    if (token.type === GROUP_START) {
      outer.push(group);
      group = { ...group, finish: undefined };
    } else if (token.type === GROUP_END) {
      group.finish?.();
      group = outer.pop() ?? group;
    } else obey(token);
  }
  if (outer.length) pieces.push({ skipped: 'unreadable' });
  return [...pieces, { text: body.text }];
}

export async function readRtf(bytes: Uint8Array): Promise<Piece[]> {
  const rtf = Buffer.from(bytes);
  if (!/\\fromhtml1/.test(rtf.toString('latin1', 0, 256))) return readTokens(new Tokenize().end(rtf));
  const decode = (text: Uint8Array, name: string) => decodeCodePage(text, Number(name.replace('cp', '')));
  const { text } = deEncapsulateSync(rtf, { decode, warn() {}, outlookQuirksMode: true });
  return [{ file: textFile(`${text}`, 'text/html') }];
}
