// Finds e-mail addresses inside a link, where they usually identify the reader.
import { base64Text } from './base64.ts';

// Anchored at the @, so that a long run of letters is passed over once.
const emailPattern = () =>
  /(?:@|%(?:25){0,2}40)(?<=(?<![\p{L}\d._+-])([\p{L}\d._+-]{1,64})(?:@|%(?:25){0,2}40))(?!\d+x\.)(?:[\p{L}\d-]{1,63}\.){1,6}\p{L}{2,24}/gu;

/** A card can be read over a shoulder or in a shared screen, so it leaves out whose mail this is. */
export function withoutEmails(text: string): string {
  if (/^[\w.+-]+@[\w-]+(?:\.[\w-]+)+$/.test(base64Text(text) ?? '')) return '•••@•••';
  if (!/@|%(?:25)*40/.test(text)) return text;
  let result = '';
  let from = 0;
  for (const { 0: domain, 1: name = '', index } of text.matchAll(emailPattern())) {
    result += `${text.slice(from, Math.max(from, index - name.length))}•••@•••`;
    from = index + domain.length;
  }
  return result + text.slice(from);
}

export const holdsEmail = (text: string) => withoutEmails(text) !== text;
