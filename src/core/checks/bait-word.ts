import type { BaitWord } from '../finding.ts';
import { mayHoldBait, STRONG, strengthOf, URGENT, WEAK } from '../reading/bait.ts';
import type { NameSubject } from '../reading/subject.ts';
import { isRestricted } from '../reading/suffixes.ts';
import { isWholeLabel, type Span, type Word } from '../reading/words.ts';
import { type Mention, mentionsIn } from '../references/mentions.ts';
import { lettersOf } from '../references/name-index.ts';
import { displayed, isGuarded } from '../references/references.ts';

interface Bait {
  span: Span;
  strength: number;
}

const covers = ({ first, last }: Span, index: number) => first <= index && index <= last;

/** The less a name says alone, the stronger the bait must be, and the less else the label may hold. */
function baitInLabel({ span, reference, glued }: Mention, baits: Bait[], { words, siteLabel }: NameSubject) {
  const beside = baits.filter((bait) => bait.span.label === span.label);
  const best = beside.reduce((a, b) => (b.strength > a.strength ? b : a), { span, strength: glued });
  const isAlone = words.every(
    ({ label }, at) => label !== span.label || covers(span, at) || beside.some((bait) => covers(bait.span, at)),
  );
  const isSite = span.label === siteLabel;
  const isAdjacent = best.span.first === span.last + 1 || best.span.last === span.first - 1;
  const least = {
    distinctive: isSite && isAlone && reference.name.length > 4 ? WEAK : STRONG,
    word: isAlone || (isSite && isAdjacent) ? STRONG : URGENT,
    generic: isAlone ? (isSite ? STRONG : URGENT) : undefined,
  }[reference.kind];
  return least !== undefined && best.strength >= least ? best.span : undefined;
}

/** Under these the name alone is most likely its owner's, at an address that the list lacks. */
const OWNERS_SUFFIX = /^(?:com|net|(?:.+\.)?[a-z]{2})$/;

/** `login.paypal.example.net`, `paypal.secure-login.net`. */
function baitInOtherLabel({ span, reference }: Mention, baits: Bait[], { words, siteLabel, host }: NameSubject) {
  const { kind } = reference;
  if (kind === 'generic' || !isGuarded(reference) || !isWholeLabel(span, words) || span.text !== lettersOf(reference))
    return undefined;
  if (span.label === siteLabel && (kind === 'word' || (!host.isTenant && OWNERS_SUFFIX.test(host.suffix ?? ''))))
    return undefined;
  const isNeighbour = (bait: Span) => Math.abs(bait.label - span.label) === 1 && isWholeLabel(bait, words);
  const counts = (bait: Span) => isNeighbour(bait) || (kind === 'distinctive' && bait.label === siteLabel);
  return baits.find((bait) => bait.strength >= STRONG && counts(bait.span))?.span;
}

/** `paypal-login.net`, `secure-paypal.github.io`: anyone can put a famous name beside an official-sounding word. */
export function baitWord(subject: NameSubject): BaitWord | null {
  const { host, words, siteLabel, written, references } = subject;
  const lastLabel = references.guarding(host) ? siteLabel - 1 : siteLabel;
  const firstLabel = words[0]?.text === 'www' && words[1]?.label === 1 ? 1 : 0;
  const isChosen = ({ label }: Word) => label >= firstLabel && label <= lastLabel;
  if (!mayHoldBait(words.reduce((shape, word) => (isChosen(word) ? shape + word.shape : shape), ''))) return null;
  const spans = subject.spans.filter(isChosen);
  const mentions = spans.flatMap((span) => mentionsIn(span, subject));
  if (!mentions.length || isRestricted(host.suffix)) return null;
  const baits = spans.flatMap((span) => {
    const strength = strengthOf(span);
    return strength === undefined ? [] : { span, strength };
  });
  for (const mention of mentions.sort((a, b) => b.reference.name.length - a.reference.name.length)) {
    const apart = baits.filter(({ span }) => span.last < mention.span.first || span.first > mention.span.last);
    const bait = baitInLabel(mention, apart, subject) ?? baitInOtherLabel(mention, apart, subject);
    if (!bait) continue;
    const start = Math.min(bait.start, mention.span.start);
    const end = Math.max(bait.end, mention.span.end);
    const marks = [{ part: 'host' as const, start, end }];
    return { id: 'bait-word', bait: written.slice(start, end), reference: displayed(mention.reference), marks };
  }
  return null;
}
