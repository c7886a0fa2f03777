import { NONE, peel, strengthOf, unnumbered } from '../reading/bait.ts';
import type { NameSubject } from '../reading/subject.ts';
import type { Span } from '../reading/words.ts';
import { misspeltBy } from './likeness.ts';
import { lettersOf } from './name-index.ts';
import type { Reference } from './organisations.ts';

/** A reference's name in a span, with the strongest bait word that is glued to it. */
export interface Mention {
  span: Span;
  reference: Reference;
  glued: number;
}

/** Short names and ordinary words turn up by chance: `ing` in `accounting`, `caf` in `securecafe`. */
function isByChance({ span, reference }: Mention, isGlued: boolean, hasFiller: boolean, siteLabel: number): boolean {
  const { kind, name } = reference;
  if (name.length < 5 && !span.text.includes(lettersOf(reference))) return true;
  if (kind === 'distinctive' || !isGlued) return false;
  if (kind === 'generic' && (name.length < 6 || span.label !== siteLabel)) return true;
  return (hasFiller && !span.text.startsWith('my')) || strengthOf(span) !== undefined;
}

export function mentionsIn(span: Span, { host, references, siteLabel }: NameSubject): Mention[] {
  const mentions: Mention[] = [];
  // `microsoftonline` is a name of its own, and not `microsoft` with a word glued on.
  const isName = references.withShape(span.shape).length > 0;
  for (const shape of new Set([span.shape, unnumbered(span)])) {
    const ends = peel(shape, 'end');
    for (const [start, before] of peel(shape, 'start')) {
      for (const [end, after] of ends) {
        const reference =
          start + end < shape.length && references.imitatedBy(host, shape.slice(start, shape.length - end), span.text);
        if (!reference || (isName && start + end > 0)) continue;
        const mention = { span, reference, glued: Math.max(before, after) };
        const hasFiller = (start > 0 && before === NONE) || (end > 0 && after === NONE);
        if (!isByChance(mention, start + end > 0, hasFiller, siteLabel)) mentions.push(mention);
      }
    }
  }
  if (mentions.length || span.label !== siteLabel || span.last > span.first || span.text.length < 6) return mentions;
  const reference = misspeltBy(span.text, host, references, true)?.reference;
  return reference?.kind === 'distinctive' ? [{ span, reference, glued: NONE }] : [];
}
