// Reads whom a message says it is from. weigh.ts holds that claim against the message's addresses.
import { linksInProse } from '../core/find/prose.ts';
import { withoutInvisible } from '../core/names/letters.ts';
import { type NamedOrganisation, organisationsIn } from '../core/organisation.ts';
import { isMailboxProvider } from '../core/sites/owner.ts';
import { readSite } from '../core/url/site-list.ts';
import type { Envelope } from '../reader/contents.ts';
import type { MessageClaim } from './report.ts';
import { isPersonsMailbox, isSure, isTag, ownWordsIn, type Protected, readSignature, spells } from './signature.ts';
import {
  addressesReader,
  asks,
  isNamedAsMeans,
  isNamedAsReaders,
  isPersonal,
  namesDepartment,
  namesDetails,
  namesTrade,
  tellsOfTrouble,
} from './vocabulary.ts';

export interface Claim {
  /** Null for a bank, a carrier or an authority that is not named, or not known. */
  organisation: NamedOrganisation | null;
  place: MessageClaim['place'];
  /**
   * A `plain` claim can be read in no other way. A `likely` one counts only in a message that asks for something. A
   * `faint` one may be a mere mention, and also needs a suspect link.
   */
  strength: 'plain' | 'likely' | 'faint';
  /** The name that the message is signed with, whoever's it is. */
  signer: string;
}

/** Stands where a link was, and between a subject and a body. */
export const GAP = ' ¦ ';
/** What parts a name from the words beside it. A line break does not, since copying adds and drops those. */
const SEPARATOR = /[:：|｜¦•·–—[\]【】()（）<>"“”«»©!！?？。]|(?<=[\p{L}\d]{2})\.(?:\s|$)|\s-\s/u;
/** What sets a signature off from the text after it. */
const SIGNATURE_END = /^\s*(?:[:：|｜–—\]】)）]|-\s)/;
const VIA = /(?<!\p{L})(?:via|vía|über|through|a través de|por medio de|tramite)(?!\p{L})/iu;
const ON_BEHALF = /(?<!\p{L})(?:on behalf of|im Auftrag von|en nombre de|de la part de|per conto di)(?!\p{L})/iu;
const BARE_SITE = /^(?!www\.)[\p{L}\d.-]+$/iu;

/** A name with more words of its own is a shop's or a person's, whatever brand is among them. */
const MOST_OTHER_WORDS = 3;
/** A signature may follow a tag such as "[Urgent]", and be followed by a reference number or a legal line. */
const PHRASES_AT_EACH_END = 3;
const LONGEST_SIGNATURE = 50;
/** `organisationsIn` takes a longer text for prose. */
const LONGEST_PHRASE = 110;
/** How much of the text before a name says in what role it is named. */
const LEAD_IN = 60;

const phrasesOf = (text: string) =>
  text
    .split(SEPARATOR)
    .map((phrase) => phrase.trim())
    .filter((phrase) => /\p{L}/u.test(phrase));

/** The text without its links, so that it does not matter where they stand. "Booking.com" is a name as well. */
export function withoutLinks(text: string, protect?: Protected): string {
  let rest = text;
  for (const { start = 0, end = 0 } of linksInProse(text).reverse()) {
    const written = text.slice(start, end);
    const mayBeName = BARE_SITE.test(written) && (/\p{Lu}/u.test(written) || SIGNATURE_END.test(text.slice(end)));
    const isName = mayBeName && organisationsIn(written, protect).organisations[0]?.written === written;
    if (!isName) rest = rest.slice(0, start) + GAP + rest.slice(end);
  }
  return rest.replace(/\s+/g, ' ').trim();
}

/** The name that a mail is sent under. "Jo via Docusign" is sent by Docusign, and "Docusign on behalf of Jo" too. */
function senderName({ name }: Envelope): string {
  const seen = withoutInvisible(name ?? '').normalize('NFKC');
  return seen.split(VIA).at(-1)?.split(ON_BEHALF)[0]?.trim() ?? '';
}

function inSenderName(envelope: Envelope, protect: Protected): Claim | null {
  const signer = senderName(envelope);
  const [address = ''] = envelope.from;
  // A mail program that shows only the name would show this as the address.
  const spelt = /[^\s@<"']+@[^\s@>"')]+/.exec(signer);
  if (spelt) {
    const site = readSite(spelt[0]) ?? '';
    const [organisation] = isMailboxProvider(site) ? [] : organisationsIn(site, protect).organisations;
    return organisation?.written === site ? { organisation, place: 'sender', strength: 'plain', signer: '' } : null;
  }
  for (const phrase of phrasesOf(signer)) {
    const { organisation, otherWords = 0 } = readSignature(phrase, protect) ?? {};
    if (!organisation || otherWords > (isSure(organisation) ? MOST_OTHER_WORDS : 0)) continue;
    // "Chase Miller" of chase.miller@… is a person, and "Amazon Watch" of …@amazonwatch.org another organisation.
    const ownWords = otherWords ? ownWordsIn(phrase.replace(organisation.written, ' ')) : [];
    if (ownWords.some((word) => spells(address, word))) continue;
    if (otherWords && isPersonsMailbox(address, phrase)) continue;
    // "Norton" may be a person, but "Norton Billing" is not.
    const isWordAlone = !organisation.isUnmistakable && organisation.written === phrase;
    if (isWordAlone && isMailboxProvider(readSite(address))) continue;
    const isPlain = organisation.isWellKnown && !otherWords && !isWordAlone;
    return { organisation, place: 'sender', strength: isPlain ? 'plain' : 'likely', signer };
  }
  return null;
}

/** "IT Helpdesk", or the recipient's domain, in the sender's name. */
function asDepartment(envelope: Envelope): Claim | null {
  const signer = senderName(envelope);
  const site = readSite(envelope.to[0] ?? '');
  if (!site || isMailboxProvider(site) || !(namesDepartment(signer) || signer.toLowerCase().includes(site)))
    return null;
  const [employer] = organisationsIn(site, [site]).organisations;
  return employer
    ? { organisation: { ...employer, written: signer }, place: 'department', strength: 'likely', signer }
    : null;
}

export const claimOfSender = (envelope: Envelope, protect: Protected): Claim | null =>
  inSenderName(envelope, protect) ?? asDepartment(envelope);

/** Pieces of the text that are short enough to be read for names. They overlap, so that no name is cut in two. */
function* piecesOf(text: string): Generator<string> {
  const step = LONGEST_PHRASE / 2;
  for (const phrase of phrasesOf(text)) {
    for (let start = 0; start === 0 || start + step < phrase.length; start += step) {
      const end = start + LONGEST_PHRASE;
      // Half a word could be a name.
      const piece = start ? phrase.slice(start, end).replace(/^[a-z]+/i, '') : phrase.slice(0, end);
      yield end < phrase.length ? piece.replace(/[a-z]+$/i, '') : piece;
    }
  }
}

/** Every organisation that the text names, once. */
export function organisationsNamed(text: string, protect: Protected): NamedOrganisation[] {
  const all = [...piecesOf(text)].flatMap((piece) => organisationsIn(piece, protect).organisations);
  return all.filter(({ written }, index) => all.findIndex((other) => other.written === written) === index);
}

const wordsBefore = (text: string, { written }: NamedOrganisation) =>
  text.slice(0, Math.max(text.indexOf(written), 0)).slice(-LEAD_IN);

/** The text's first phrase that is no mere tag, and whether it is set off like a signature: "DHL:", "【三井住友カード】". */
function openingOf(text: string, protect: Protected): { phrase: string; isSetOff: boolean } {
  const phrases = phrasesOf(text).slice(0, PHRASES_AT_EACH_END);
  const phrase = phrases.find((each) => !isTag(each, protect)) ?? '';
  const end = text.indexOf(phrase) + phrase.length;
  // Japanese introduces itself with "…です".
  const isSetOff = phrase.endsWith('です') || SIGNATURE_END.test(text.slice(end).replace(GAP, ''));
  return { phrase, isSetOff: isSetOff && phrase.length <= LONGEST_SIGNATURE };
}

function inOpening(text: string, protect: Protected): Pick<Claim, 'organisation' | 'strength'> | null {
  const { phrase, isSetOff } = openingOf(text, protect);
  const { organisation, otherWords = 0 } = readSignature(phrase, protect) ?? {};
  if (!organisation || isNamedAsMeans(wordsBefore(phrase, organisation))) return null;
  // "SAT" and "BofA" are not written as words or people's names are.
  const isAcronym = organisation.isWellKnown && /\S\p{Lu}/u.test(organisation.written) && addressesReader(text);
  const isPlain = isSetOff && (isSure(organisation) || isAcronym);
  if (!otherWords) return { organisation, strength: isPlain ? 'plain' : 'likely' };
  if (!phrase.startsWith(organisation.written) || !organisation.isWellKnown) return null;
  // With its line break lost, a signature runs into the sentence after it. "Netflix is dear" has no signature.
  const runsOn = isSure(organisation) && /^\P{L}+\p{Lu}/u.test(phrase.slice(organisation.written.length));
  if (isSetOff ? otherWords >= MOST_OTHER_WORDS : !runsOn) return null;
  // One further word may name a product, as in "Chase Sapphire". "Apple Valley Dental" is more likely another firm.
  return { organisation, strength: isSetOff && otherWords > 1 ? 'faint' : 'likely' };
}

/** "Ihre Sparkasse", "Thank you, USPS", or a copyright line. */
function inClosing(text: string, protect: Protected): NamedOrganisation | undefined {
  const signatures = phrasesOf(text)
    .slice(-PHRASES_AT_EACH_END)
    .map((phrase) => readSignature(phrase, protect));
  const organisation = signatures.findLast((signature) => signature?.otherWords === 0)?.organisation;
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
  const isOnly = topics.every(({ site }) => site === first.site);
  const comesFirst = !/\p{L}/u.test(wordsBefore(text, first));
  return isOnly || comesFirst ? { ...first, parties: topics.flatMap(({ parties }) => parties) } : undefined;
}

/** The claim in a message's words, which are given without their links. `envelope` is undefined if it is no mail. */
export function claimOfWords(
  envelope: Envelope | undefined,
  subject: string,
  body: string,
  protect: Protected,
): Claim | null {
  const first = openingOf(body, protect);
  const signer = envelope ? senderName(envelope) : first.isSetOff ? first.phrase : '';
  const opening = inOpening(subject, protect) ?? inOpening(body, protect);
  if (opening && !envelope) return { ...opening, place: 'opening', signer };
  // A shop or a person who signs with their own name is only writing about the organisation.
  const isOthers = envelope ? ownWordsIn(signer).length > 0 : !isTag(signer) && !asks(signer) && !namesTrade(signer);
  const strength = isOthers ? 'faint' : 'likely';
  const whole = subject + GAP + body;
  const isNotice = addressesReader(whole) || (first.isSetOff && !envelope);
  if (!isNotice || !asks(whole) || isPersonal(whole)) return null;
  if (opening) return { organisation: opening.organisation, place: 'opening', strength, signer };
  const closing = inClosing(body, protect);
  if (closing) return { organisation: closing, place: 'closing', strength, signer };
  const topic = asTopic(subject, protect) ?? asTopic(body, protect);
  const isTrouble = tellsOfTrouble(whole);
  const isPressing = isTrouble || namesDetails(whole);
  if (topic) return { organisation: topic, place: 'topic', strength: isPressing ? strength : 'faint', signer };
  return isTrouble && namesTrade(whole) ? { organisation: null, place: 'topic', strength: 'faint', signer } : null;
}
