import type { Homograph } from '../finding.ts';
import { isAscii, isCloseTwin, twinOf, withoutAccents } from '../reading/letters.ts';
import { type Letter, lettersIn, misfitsIn } from '../reading/misfits.ts';
import { isAtHome, type Script, scriptOf } from '../reading/scripts.ts';
import type { NameSubject } from '../reading/subject.ts';
import { isWholeLabel, LONGEST_HOST, type Span } from '../reading/words.ts';
import { lettersOf } from '../references/name-index.ts';
import type { Reference } from '../references/organisations.ts';
import { displayed, isGuarded } from '../references/references.ts';

type Found = Omit<Homograph, 'isInSite'>;

const MOST_MARKS = 16;

function fact(kind: Homograph['kind'], letters: Letter[], reference: Reference | undefined): Found | null {
  const character = letters[0]?.character;
  if (!character) return null;
  return {
    id: 'homograph',
    kind,
    character,
    script: scriptOf(character),
    twin: (!isAscii(character) && twinOf(character)) || null,
    reference: reference ? displayed(reference) : null,
    marks: letters.slice(0, MOST_MARKS).map(({ start, end }) => ({ part: 'host', start, end })),
  };
}

/** Letters that European languages write every day, and that a site may add to its own name. */
const EVERYDAY = /^[\u00DF-\u017F]$/;

function imitation(subject: NameSubject, span: Span): Found | null {
  const { host, written, words, references, siteLabel } = subject;
  const text = written.slice(span.start, span.end);
  const reference = isAscii(text) ? undefined : references.imitatedBy(host, span.shape);
  if (!reference || reference.name === text) return null;
  const foreign = lettersIn(text, span.start).filter(
    ({ character }) => !isAscii(character) && !reference.name.includes(character),
  );
  const script = scriptOf(foreign[0]?.character ?? '');
  const isSite = span.label === siteLabel && isWholeLabel(span, words);
  const isExact = isSite && reference.suffix === host.suffix;
  if (script !== 'latin' && script !== 'common') {
    const isWhole = !/[a-z]/.test(text);
    const isChance = isAtHome(script, written) ? reference.name.length < 6 : reference.name.length < 4;
    return isWhole && isChance && !isExact ? null : fact(isWhole ? 'whole' : 'mixed', foreign, reference);
  }
  if (!foreign.every(({ character }) => EVERYDAY.test(character))) {
    return isExact || reference.name.length > 3 ? fact('variant', foreign, reference) : null;
  }
  const isLikely = isExact || (reference.kind === 'distinctive' && lettersOf(reference) === span.text);
  return isGuarded(reference) && isLikely ? fact('variant', foreign, reference) : null;
}

/** `аррӏе` under `.com`: nothing in the label tells a reader that it is not Latin. */
function passesForLatin(letters: Letter[], written: string): boolean {
  const script = scriptOf(letters[0]?.character ?? '');
  const isAlphabet = script === 'cyrillic' || script === 'greek' || script === 'armenian';
  return (
    isAlphabet &&
    letters.length > 3 &&
    !isAtHome(script, written) &&
    letters.every(({ character }) => isCloseTwin(withoutAccents(character)) && withoutAccents(character) === character)
  );
}

function find(subject: NameSubject): Found | null {
  const { written, spans, words } = subject;
  const name = written.slice(0, Math.min(words.at(-1)?.end ?? 0, LONGEST_HOST));
  const imitations = spans.flatMap((span) => imitation(subject, span) ?? []);
  const misfits = misfitsIn(name);
  const named = imitations.find(({ kind }) => kind !== 'variant') ?? imitations[0];
  if (misfits) {
    const found = fact(misfits.kind, misfits.letters, undefined);
    return named?.kind === misfits.kind ? named : found && { ...found, reference: named?.reference ?? null };
  }
  if (named) return named;
  for (const span of spans.filter((one) => isWholeLabel(one, words))) {
    const letters = lettersIn(written.slice(span.start, span.end), span.start).filter(
      ({ character }) => !/[\d-]/.test(character),
    );
    if (passesForLatin(letters, written)) return fact('whole', letters, undefined);
  }
  return null;
}

/** `pаypal.com` with a Cyrillic а: the name looks like one that it is not. */
export function homograph(subject: NameSubject): Homograph | null {
  const { written, host } = subject;
  const found = isAscii(written) ? null : find(subject);
  const siteStart = written.length - (host.siteUnicode?.length ?? 0);
  return found && { ...found, isInSite: found.marks.some(({ start }) => start >= siteStart) };
}
