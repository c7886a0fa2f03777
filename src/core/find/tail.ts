import { INVISIBLE, IS_UNSPACED, matchAt, SPACE, UNSPACED } from './patterns.ts';

const STOP = new RegExp(`[${SPACE}<>"\`“”„«»‹›、。，．｡､！？；：（）［］｛｝＜＞｜「」｢｣『』【】《》〈〉〔〕]`, 'u');
const TRAILING = new RegExp(String.raw`(?![/_=&#%@*)\]}-])[\p{P}\p{Cc}${INVISIBLE}|]`, 'u');
/** The next link of a list, or the end of a terminal's colour. */
const NEXT_LINK = /[,;|・\u200B]['(]?(?:https?|ftp):\/\/|\p{Cc}\[[\d;]{0,20}m(?![\w/@.-])/iuy;
const TRAILING_EMOJI = /(?<=[a-z\d.!])(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F){1,20}$/iu;
const MARKUP_AS_VALUE = /(?<==['"]?>?)<[^\s"]{0,1000}>/y;
const PARTICLE =
  /を|から|まで|です|[はがにへでとやも](?![ぁ-ん])|[にでと][はもてごお]|에서|으로|입니다|[을를은는에로]\s/y;
const PROSE_BEFORE = new RegExp(`[${UNSPACED}][、。，：:]?$`, 'u');
const ESCAPED_CLOSERS: Record<string, string> = { lt: '&gt;', quot: '&quot;' };
const CLOSERS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

/** `end`, moved back over the sentence's punctuation and over emphasis that was opened before `start`. */
export function withoutTrailing(text: string, start: number, end: number): number {
  const before = text.slice(Math.max(0, start - 3), start);
  const emphasis = /[*_~]*$/.exec(before)?.[0] ?? '';
  const isTrailing = (character: string) => TRAILING.test(character) || emphasis.includes(character);
  let last = end;
  while (last > start && isTrailing(text.charAt(last - 1))) last--;
  return last;
}

/**
 * Whether the Japanese, Chinese or Korean letter at `index` resumes the sentence. Paths hold such words too, so the link
 * ends only at a grammatical particle, or when the same kind of prose also stands before it.
 */
function proseResumes(text: string, index: number, isInProse: boolean): boolean {
  const previous = text.charAt(index - 1);
  if (/[a-z\d]/i.test(previous))
    return isInProse || /[ぁ-ん]/.test(text.charAt(index)) || !!matchAt(PARTICLE, text, index);
  if (previous === '/') return text[index] === 'を' || (isInProse && !!matchAt(PARTICLE, text, index));
  return isInProse && text[index] === 'を';
}

/** Where the link that begins at `start` ends, given that its path, query or fragment begins at `from`. */
export function endOfTail(text: string, start: number, from: number): number {
  const opener = text.charAt(start - 1);
  const isInProse = PROSE_BEFORE.test(text.slice(Math.max(0, start - 2), start));
  const open: Record<string, number> = { '(': 0, '[': 0, '{': 0 };
  const closingEntity = ESCAPED_CLOSERS[/&(lt|quot);$/.exec(text.slice(Math.max(0, start - 6), start))?.[1] ?? ''];
  let holdsLinks = false;
  let index = from;
  for (; index < text.length; index++) {
    const character = text.charAt(index);
    if (closingEntity && text.startsWith(closingEntity, index)) break;
    if (/[\w/%.&-]/.test(character)) continue;
    const markup = character === '<' ? matchAt(MARKUP_AS_VALUE, text, index) : '';
    const pair = CLOSERS[character];
    if (markup) index += markup.length - 1;
    else if (STOP.test(character) || (character === '\\' && text[index + 1] === '"')) break;
    else if (character in open) open[character] = (open[character] ?? 0) + 1;
    else if (pair && !open[pair]) break;
    else if (pair) open[pair] = (open[pair] ?? 0) - 1;
    else if (character === '=') holdsLinks ||= text.startsWith('http', index + 1);
    else if (character === '|' && /[|<[]/.test(opener)) break;
    else if (character === "'" && opener === "'" && !/\p{L}/u.test(text.charAt(index + 1))) break;
    else if (character === '—' && start > 0) break;
    else if (!holdsLinks && matchAt(NEXT_LINK, text, index)) break;
    else if (IS_UNSPACED.test(character) && proseResumes(text, index, isInProse)) break;
  }
  const emoji = TRAILING_EMOJI.exec(text.slice(Math.max(from, index - 50), index))?.[0] ?? '';
  return Math.max(from, withoutTrailing(text, start, index - emoji.length));
}
