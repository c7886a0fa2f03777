// Every untrusted text passes through here on its way to a view.
import { type Phrase, type Styled, styled } from './phrase.ts';
import { maskSecrets } from './secrets.ts';

// Controls, direction marks, characters without a shape, and the blanks that are not a plain or ideographic space.
const unseen = () => /([\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800\uFFFC]|[^\P{Z} \u3000])/u;
const FAMILIAR: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

export const codePointOf = (character: string) =>
  `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;

/** Every character that cannot be seen becomes an escape. Nothing is masked, so this is for host names. */
export function escaped(text: string): Phrase {
  if (/^[ -~]+$/.test(text)) return [text];
  return text
    .split(unseen())
    .map((piece, index) => (index % 2 ? styled('escape', FAMILIAR[piece] ?? `[${codePointOf(piece)}]`) : piece))
    .filter((piece) => piece !== '');
}

export const cutEnd = (text: string, most: number) =>
  text.length > most ? `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : text;

export const cutStart = (text: string, most: number) =>
  text.length > most ? `…${text.slice(text.length - most + 1).replace(/^[\uDC00-\uDFFF]/, '')}` : text;

/** Untrusted text made fit to show: secrets are masked first, so that shortening cannot leave half of one. */
export const visible = (text: string, most = Number.POSITIVE_INFINITY): Phrase =>
  escaped(cutEnd(maskSecrets(text), most));

/** The same, set as part of a URL. */
export const code = (text: string, most = 120): Styled => styled('code', ...visible(text, most));

/** For a host name, and for a secret that the user has asked to see. */
export const unmaskedCode = (text: string, most = 120): Styled => styled('code', ...escaped(cutEnd(text, most)));
