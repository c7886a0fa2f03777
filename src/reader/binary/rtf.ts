// RTF: a document, or the body of an Outlook message, which may be HTML in disguise.
import { Buffer } from 'node:buffer';
import { deEncapsulateSync } from 'rtf-stream-parser';
import { codePageOfCharset, decodeCodePage } from './code-page.ts';
import { fieldTarget, INNER_FIELD, readOtherField } from './field.ts';
import { type Piece, textFile } from './piece.ts';

/** A brace, a control word with its number, or text. Only `\bin` has both a word and data. */
interface Token {
  brace?: string;
  word?: string | undefined;
  param?: number;
  data?: Uint8Array;
}

const TOKEN = /([{}])|\\'([\da-f]{2})|\\([a-z]+)(-?\d+)? ?|\\(.)|([^\\{}]+)/gis;

/** The library's own tokenizer takes quadratic time over a picture, which is many thousands of lines of text. */
function* tokensIn(rtf: Buffer): Generator<Token> {
  const source = rtf.toString('latin1');
  const pattern = new RegExp(TOKEN);
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const [, brace, hex, word, number, symbol, text] = match;
    const param = Number(number ?? 0);
    if (brace) yield { brace };
    else if (hex) yield { data: Buffer.from(hex, 'hex') };
    else if (text) yield { data: Buffer.from(text.replace(/[\r\n]/g, ''), 'latin1') };
    else if (word !== 'bin') yield { word: word ?? symbol, param };
    else {
      const data = rtf.subarray(pattern.lastIndex, pattern.lastIndex + Math.max(0, param));
      pattern.lastIndex += data.length;
      yield { word, data };
    }
  }
}

/** Where text goes. */
interface Sink {
  text: string;
}

interface Group {
  sink: Sink;
  /** How many characters follow each `\u`, for programs that know no Unicode. */
  fallbackLength: number;
  font?: number | undefined;
  field?: { instruction: Sink; result: Sink };
  /** Called at the end of the group that set it. */
  finish?: (() => void) | undefined;
}

/** Groups that a reader never sees. `nonshppict` repeats a picture for older programs. */
const UNSHOWN =
  /^(?:fonttbl|colortbl|stylesheet|info|listtable|xmlnstbl|themedata|colorschememapping|datastore|datafield|latentstyles|generator|nonshppict|picprop|blipuid|bkmkstart|bkmkend|objdata|sn|hlfr)$/;
/** Groups that hold one address: the template that Word fetches, and a shape's link. */
const ADDRESS = /^(?:template|hlsrc)$/;
const BREAK = /^(?:par|line|tab|cell|row|page|sect|sv|header[lrf]?|footer[lrf]?|footnote|\r|\n)$/;
const TWIPS_A_PIXEL = 15;
const SYMBOLS: Record<string, string> = { '\\': '\\', '{': '{', '}': '}', '~': ' ', _: '-' };

function readTokens(tokens: Iterable<Token>): Piece[] {
  const pieces: Piece[] = [];
  const body = { text: '' };
  const unshown = { text: '' };
  const outer: Group[] = [];
  let group: Group = { sink: body, fallbackLength: 1 };
  let codePage: number | undefined;
  let defaultFont: number | undefined;
  const fontCodePages = new Map<number | undefined, number | undefined>();
  // The settings of the picture that is being read, such as `picwgoal`.
  let picture: Record<string, number> = {};
  let toDrop = 0;
  // A character may be split over several tokens.
  let bytes: Uint8Array[] = [];

  function startField(): void {
    const { sink } = group;
    const field = { instruction: { text: '' }, result: { text: '' } };
    if (sink === group.field?.instruction) sink.text += INNER_FIELD;
    group.field = field;
    group.finish = () => {
      const href = fieldTarget(field.instruction.text);
      if (href) pieces.push({ href, label: field.result.text });
      else pieces.push(...readOtherField(field.instruction.text));
      sink.text += href ? ' ' : field.result.text;
    };
  }

  /** Takes the text of the rest of the group out of the body. */
  function capture(pieceOf: (text: string) => Piece): void {
    const sink = { text: '' };
    group.sink = sink;
    group.finish = () => pieces.push(pieceOf(sink.text));
  }

  function startPicture(): void {
    picture = {};
    capture((hex) => {
      const { picwgoal = 0, pichgoal = 0, picscalex = 100, picscaley = 100 } = picture;
      const width = (picwgoal * picscalex) / 100 / TWIPS_A_PIXEL;
      const height = (pichgoal * picscaley) / 100 / TWIPS_A_PIXEL;
      const bytes = new Uint8Array(Buffer.from(hex.replace(/\s/g, ''), 'hex'));
      const shownSize = width && height ? { width, height } : undefined;
      return { file: { name: 'picture', type: 'image/*', bytes, isInText: true, shownSize } };
    });
  }

  function obey({ word = '', param = 0, data }: Token): void {
    if (word === 'ansicpg') codePage = param;
    else if (word === 'deff') defaultFont = param;
    else if (word === 'f') group.font = param;
    else if (word === 'plain') group.font = undefined;
    else if (word === 'fcharset') fontCodePages.set(group.font, codePageOfCharset(param));
    else if (word === 'cpg') fontCodePages.set(group.font, param);
    else if (ADDRESS.test(word)) capture((href) => ({ href, label: '' }));
    else if (word === 'hlinkbase') capture((base) => ({ base }));
    else if (/^pic(?:[wh]goal|scale[xy])$/.test(word)) picture[word] = param;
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

  for (const token of tokens) {
    if (token.data && token.word !== 'bin') {
      bytes.push(token.data.subarray(toDrop));
      toDrop = Math.max(0, toDrop - token.data.length);
      continue;
    }
    if (bytes.length) {
      group.sink.text += decodeCodePage(Buffer.concat(bytes), fontCodePages.get(group.font ?? defaultFont) ?? codePage);
    }
    bytes = [];
    toDrop = token.word === 'u' ? group.fallbackLength : 0;
    if (token.brace === '{') {
      outer.push(group);
      group = { ...group, finish: undefined };
    } else if (token.brace) {
      group.finish?.();
      group = outer.pop() ?? group;
    } else obey(token);
  }
  if (outer.length) pieces.push({ skipped: 'unreadable' });
  return [...pieces, { text: body.text }];
}

export const isHtmlInRtf = (bytes: Uint8Array) =>
  String.fromCharCode(...bytes.subarray(0, 256)).includes('\\fromhtml1');

export function readRtf(bytes: Uint8Array): Piece[] {
  const rtf = Buffer.from(bytes);
  if (!isHtmlInRtf(rtf)) return readTokens(tokensIn(rtf));
  const decode = (text: Uint8Array, name: string) => decodeCodePage(text, Number(name.replace('cp', '')));
  const { text } = deEncapsulateSync(rtf, { decode, warn() {}, outlookQuirksMode: true });
  return [{ file: textFile(`${text}`, 'text/html') }];
}
