import { percent } from '../steps.ts';

/** Awin's templates mark the target's place with `[[` and `]]`, which publishers leave in, at times escaping it again. */
export function unbracketed(text: string): string | null {
  if (!text.startsWith('[[') || !text.endsWith(']]')) return text;
  const target = text.slice(2, -2);
  return /^https?%3a/i.test(target) ? percent(target) : target;
}
