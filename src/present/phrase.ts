import type { MessageKey } from '../_locales/keys.ts';

/** `code` is part of a URL: set left-to-right in a font that tells l, 1 and I apart. The others may nest inside it. */
export type Style = 'code' | 'site' | 'faint' | 'mark' | 'escape';

export interface Styled {
  style: Style;
  content: Phrase;
}

/** Finished words. A view sets each string as text and never needs to look inside one. */
export type Phrase = (string | Styled)[];

export const styled = (style: Style, ...content: Phrase): Styled => ({ style, content });

export const plainText = (phrase: Phrase): string =>
  phrase.map((piece) => (typeof piece === 'string' ? piece : plainText(piece.content))).join('');

/** The sentence for a key in the user's language, with `{name}` where a value goes. */
export type Translate = (key: MessageKey) => string;

/** Values are not escaped here: what comes from a page must pass through `visible` first. */
export function say(
  t: Translate,
  key: MessageKey,
  values: Record<string, string | number | Styled | Phrase> = {},
): Phrase {
  return t(key)
    .split(/\{(\w+)\}/)
    .flatMap((piece, index) => {
      const value = index % 2 ? (values[piece] ?? '') : piece;
      return typeof value === 'number' ? String(value) : value;
    })
    .filter((piece) => piece !== '');
}

/** For a sentence whose values need no style. */
export const sayPlain = (t: Translate, key: MessageKey, values: Record<string, string | number>) =>
  plainText(say(t, key, values));

export const joinPhrases = (phrases: Phrase[], separator: string | Styled): Phrase =>
  phrases.flatMap((phrase, index) => (index ? [separator, ...phrase] : phrase));
