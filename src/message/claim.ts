// Reads whom a message says it is from. It only extracts: weigh.ts holds the claim against the message's addresses.
import { linksInProse } from '../core/find/prose.ts';
import { withoutInvisible } from '../core/names/letters.ts';
import { type NamedOrganisation, organisationsIn } from '../core/organisation.ts';
import { hostOf, isMailboxProvider } from '../core/sites/owner.ts';
import { readSite } from '../core/url/site-list.ts';
import type { Envelope } from '../reader/contents.ts';
import type { MessageClaim } from './report.ts';
import {
  addressesReader,
  asks,
  isNamedAsMeans,
  isNamedAsReaders,
  namesDepartment,
  namesTrade,
  tellsOfTrouble,
  withoutSignatureWords,
} from './vocabulary.ts';

export interface Claim {
  /** Null for a bank, a carrier or an authority that is not named, or not known. */
  organisation: NamedOrganisation | null;
  place: MessageClaim['place'];
  /** Whether it can be read in no other way. Any other claim counts only in a message that asks for something. */
  isPlain: boolean;
}

type Protected = readonly string[] | undefined;

/** What parts a name from the words beside it. A line break does not, since copying adds and drops those. */
const SEPARATOR = /[:：|｜•·–—[\]【】()（）<>"“”«»©!！?？。]|(?<=[\p{L}\d]{2})\.(?:\s|$)|\s-\s/u;
const VIA = /(?<!\p{L})(?:via|vía|über|through|a través de|por medio de|tramite)(?!\p{L})/iu;
const ON_BEHALF = /(?<!\p{L})(?:on behalf of|im Auftrag von|en nombre de|de la part de|per conto di)(?!\p{L})/iu;
const BARE_SITE = /^(?!www\.)[\p{L}\d.-]+$/iu;

/** A sender's name with more words of its own is a shop's or a person's, whatever brand is among them. */
const MOST_OTHER_WORDS = 3;
/** A signature may follow a tag such as "[Urgent]", and be followed by a reference number or a legal line. */
const PHRASES_AT_EACH_END = 3;
/** `organisationsIn` takes a longer text for prose. */
const LONGEST_PHRASE = 110;

const isSure = ({ isWellKnown, isUnmistakable }: NamedOrganisation) => isWellKnown && isUnmistakable;

const phrasesOf = (text: string) =>
  text
    .split(SEPARATOR)
    .map((phrase) => phrase.trim())
    .filter((phrase) => /\p{L}/u.test(phrase));

/** The text without its links, so that it does not matter where they stand. A known site's bare name is a name. */
export function withoutLinks(text: string, protect?: Protected): string {
  let rest = text;
  for (const { start = 0, end = 0 } of linksInProse(text).reverse()) {
    const written = text.slice(start, end);
    const isName = BARE_SITE.test(written) && organisationsIn(written, protect).organisations[0]?.written === written;
    if (!isName) rest = `${rest.slice(0, start)} | ${rest.slice(end)}`;
  }
  return rest.replace(/\s+/g, ' ');
}

interface Signature {
  organisation: NamedOrganisation;
  /** How many words are neither its name nor what any organisation writes beside its name. */
  otherWords: number;
}

function readSignature(phrase: string, protect: Protected): Signature | null {
  // Some names hold a word that is otherwise dropped, as "Free Mobile" does.
  const readings = [phrase, withoutSignatureWords(phrase)].map((each) => organisationsIn(each, protect));
  const signatures = readings.flatMap(({ organisations, otherWords }) => {
    const named = organisations.filter(({ isMethod }) => !isMethod);
    const organisation = named.find(isSure) ?? named[0];
    // "Intuit QuickBooks" is true of either's site.
    const parties = named.flatMap((each) => each.parties);
    return organisation ? { organisation: { ...organisation, parties }, otherWords } : [];
  });
  return signatures.sort((a, b) => a.otherWords - b.otherWords)[0] ?? null;
}

/** "Jo via Docusign" is sent by Docusign, and "Docusign on behalf of Jo" too. */
const senderPart = (name: string) => name.split(VIA).at(-1)?.split(ON_BEHALF)[0] ?? '';

/** The name that the sender goes by, as the reader sees it. */
export const senderName = ({ name }: Envelope) => senderPart(withoutInvisible(name ?? '').normalize('NFKC')).trim();

function inSenderName(envelope: Envelope, protect: Protected): Claim | null {
  const name = senderName(envelope);
  // A mail program that shows only the name would show this as the address.
  const spelt = /[^\s@<"']+@([^\s@>"')]+)/.exec(name);
  if (spelt) {
    const site = readSite(spelt[0]) ?? '';
    const [organisation] = isMailboxProvider(site) ? [] : organisationsIn(site, protect).organisations;
    return organisation?.written === site ? { organisation, place: 'sender', isPlain: true } : null;
  }
  const phrases = phrasesOf(name);
  for (const phrase of phrases) {
    const signature = readSignature(phrase, protect);
    if (!signature) continue;
    const { organisation, otherWords } = signature;
    if (otherWords > (isSure(organisation) ? MOST_OTHER_WORDS : 0)) continue;
    // "Norton" may be a person, but "Norton Billing" is not.
    const isWordAlone = !organisation.isUnmistakable && organisation.written === phrase;
    if (isWordAlone && isMailboxProvider(readSite(envelope.from[0] ?? ''))) continue;
    return { organisation, place: 'sender', isPlain: organisation.isWellKnown && !otherWords && !isWordAlone };
  }
  return null;
}

/** "IT Helpdesk", or the recipient's domain, in the sender's name. */
function asDepartment(envelope: Envelope): Claim | null {
  const name = senderName(envelope);
  const site = readSite(envelope.to[0] ?? '');
  if (!site || !hostOf(site)?.suffix || isMailboxProvider(site)) return null;
  if (!namesDepartment(name) && !name.toLowerCase().includes(site)) return null;
  const [organisation] = organisationsIn(site, [site]).organisations;
  return organisation
    ? { organisation: { ...organisation, written: name }, place: 'department', isPlain: false }
    : null;
}

export const claimOfSender = (envelope: Envelope, protect: Protected): Claim | null =>
  inSenderName(envelope, protect) ?? asDepartment(envelope);

/** Pieces of the text that are short enough to be read for names. They overlap, so that no name is cut in two. */
function* windowsOf(text: string): Generator<string> {
  for (const phrase of phrasesOf(text)) {
    for (let start = 0; start === 0 || start + LONGEST_PHRASE / 2 < phrase.length; start += LONGEST_PHRASE / 2) {
      const piece = phrase.slice(start, start + LONGEST_PHRASE);
      const from = start ? piece.replace(/^[a-z]+/i, '') : piece;
      yield start + LONGEST_PHRASE < phrase.length ? from.replace(/[a-z]+$/i, '') : from;
    }
  }
}

/** Every organisation that the text names, once. */
export function organisationsNamed(text: string, protect: Protected): NamedOrganisation[] {
  const all = [...windowsOf(text)].flatMap((piece) => organisationsIn(piece, protect).organisations);
  return all.filter(({ written }, index) => all.findIndex((other) => other.written === written) === index);
}

/** How much of the text before a name says in what role it is named. */
const LEAD_IN = 60;

const wordsBefore = (text: string, { written }: NamedOrganisation) =>
  text.slice(0, Math.max(text.indexOf(written), 0)).slice(-LEAD_IN);

function signatureAmong(phrases: string[], protect: Protected): NamedOrganisation | undefined {
  return phrases.map((phrase) => readSignature(phrase, protect)).find((one) => one?.otherWords === 0)?.organisation;
}

/** "DHL:", "【三井住友カード】", or "Urgent: PayPal Security -". */
function inOpening(text: string, protect: Protected): NamedOrganisation | undefined {
  const phrases = phrasesOf(text).slice(0, PHRASES_AT_EACH_END);
  const isTag = (phrase: string) => {
    const { organisations, otherWords } = organisationsIn(withoutSignatureWords(phrase), protect);
    return !organisations.length && !otherWords;
  };
  return signatureAmong(phrases.filter((phrase) => !isTag(phrase)).slice(0, 1), protect);
}

/** "Ihre Sparkasse", "Thank you, USPS", or a copyright line. */
function inClosing(text: string, protect: Protected): NamedOrganisation | undefined {
  const organisation = signatureAmong(phrasesOf(text).slice(-PHRASES_AT_EACH_END).reverse(), protect);
  return organisation?.isWellKnown && !isNamedAsMeans(wordsBefore(text, organisation)) ? organisation : undefined;
}

/** The organisation that the text starts with, or else the only one that it is about. */
function asTopic(text: string, protect: Protected): NamedOrganisation | undefined {
  const topics = organisationsNamed(text, protect).filter((organisation) => {
    const before = wordsBefore(text, organisation);
    const isMeant = isSure(organisation) || (organisation.isWellKnown && isNamedAsReaders(before));
    return isMeant && !isNamedAsMeans(before);
  });
  const [first] = topics;
  if (!first) return undefined;
  const parties = topics.flatMap((each) => each.parties);
  const isOnly = topics.every(({ site }) => site === first.site);
  return isOnly || text.startsWith(first.written) ? { ...first, parties } : undefined;
}

/** Both texts are without their links. `subject` is null for a message that is no mail. */
export function claimOfWords(subject: string | null, body: string, protect: Protected): Claim | null {
  const whole = `${subject ?? ''} | ${body}`;
  const opening = inOpening(subject ?? body, protect) ?? inOpening(body, protect);
  // A mail has a sender's name to sign with, so its first words may be a headline.
  if (opening) return { organisation: opening, place: 'opening', isPlain: subject === null && isSure(opening) };
  if (!addressesReader(whole) || !asks(whole)) return null;
  const closing = inClosing(body, protect);
  if (closing) return { organisation: closing, place: 'closing', isPlain: false };
  if (!tellsOfTrouble(whole)) return null;
  const topic = asTopic(subject ?? '', protect) ?? asTopic(body.replace(/^[ |]+/, ''), protect);
  return topic || namesTrade(whole) ? { organisation: topic ?? null, place: 'topic', isPlain: false } : null;
}
