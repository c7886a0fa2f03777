// Holds a message's claim against its sender's address and against where its links end.
import { isEstablished, isThrowaway } from '../core/names/suffixes.ts';
import { keyOf } from '../core/names/tokens.ts';
import { type NamedOrganisation, organisationsIn, ownershipBy } from '../core/organisation.ts';
import type { Report } from '../core/report.ts';
import { businessSite } from '../core/sites/listed.ts';
import { hostOf, isMailboxProvider, type Location, ownerOf } from '../core/sites/owner.ts';
import { isSilenced } from '../core/trust.ts';
import { readSite } from '../core/url/site-list.ts';
import type { Envelope } from '../reader/contents.ts';
import { type Claim, senderName } from './claim.ts';
import { type JudgedLink, lastAddress, type MessageClaim } from './report.ts';
import { isHiredService, isUsersPage } from './services.ts';
import { asks, givesPhoneNumber, withoutSignatureWords } from './vocabulary.ts';

/** What a claim is held against. */
export interface Evidence {
  envelope: Envelope | undefined;
  /** The subject and the body, without their links. */
  words: string;
  links: JudgedLink[];
  /** The sites that the user protects, or has turned warnings off for. */
  usersSites: readonly string[];
}

/** What an address is to the organisation that a message names. An `excused` one could honestly be used by it. */
type Standing = 'own' | 'excused' | 'foreign';

/** The name that was registered: `paypal-mail` of `www.paypal-mail.co.uk`. */
const nameOf = ({ siteUnicode }: Location) => siteUnicode?.split('.', 1)[0] ?? '';

/** Whether the address costs nothing or next to nothing, so that a scam can use it for a day. */
function isCheap(address: Location): boolean {
  // Each customer of Microsoft 365 gets such a domain, with any name in front.
  if (address.site === 'onmicrosoft.com' || address.isTenant) return true;
  return ownerOf(address).kind === 'open' || !address.suffix || isThrowaway(address.suffix);
}

/** `cancel-payee.com`: the site's name itself asks for something. */
const isBait = (address: Location) => asks(nameOf(address).replace(/\d+/g, ' '));

const isSuspect = (address: Location) => isCheap(address) || isBait(address);

/** A listed organisation's or a public body's site, where nobody else can publish. */
export function isKnownSite(address: Location): boolean {
  const { kind } = ownerOf(address);
  if (kind === 'open' || address.site === 'onmicrosoft.com') return false;
  return kind !== 'unknown' || businessSite(address.site ?? '') !== undefined;
}

const SHORT_LINK_SUFFIX = /^(?:me|ly|to|io|la|link|app|social)$/;
const LONGEST_ABBREVIATION = 6;

/** `bby.me` for Best Buy: the first letter of the name, and some of the others in their order. */
function isAbbreviation({ written, site }: NamedOrganisation, address: Location): boolean {
  const short = keyOf(nameOf(address));
  const suffix = address.suffix ?? '';
  if (address.isTenant || !(isEstablished(suffix) || SHORT_LINK_SUFFIX.test(suffix))) return false;
  if (short.length < 2 || short.length > LONGEST_ABBREVIATION) return false;
  const letters = new RegExp(`^${[...short].join('.*')}`);
  return [written, site.split('.', 1)[0] ?? ''].some((name) => letters.test(keyOf(name)));
}

/** What is left of the site's name without the organisation's: `oberwald` of `sparkasse-oberwald.de`. Null if it has none. */
function besideName({ written, parties }: NamedOrganisation, address: Location): string | null {
  const own = keyOf(nameOf(address));
  const name = [written, ...parties.map((party) => party.name)].map(keyOf).find((key) => own.includes(key));
  return name && !isCheap(address) ? own.replace(name, '') : null;
}

/** Organisations often keep a second domain for their mail: `email-marriott.com`. */
const FOR_MAIL =
  /^(?:e|em|e?mails?|mailer|mailing|news|newsletters?|comms|communications?|marketing|crm|group|inc|hq)$/;
const SHORTEST_OWN_WORD = 4;

/** The words that can be a shop's or a person's name: those with a capital, but for brands and what any message says. */
function ownWordsIn(text: string): string[] {
  const isOwn = (word: string) => {
    const { organisations, otherWords } = organisationsIn(withoutSignatureWords(word));
    return !organisations.some(({ isUnmistakable }) => isUnmistakable) && otherWords > 0 && !asks(word);
  };
  const words = new Set(text.match(/\p{Lu}\p{L}+/gu));
  return [...words].filter((word) => word.length >= SHORTEST_OWN_WORD && isOwn(word)).map(keyOf);
}

/** The sites of the other people that a mail was sent to. A sender who writes to himself gains nothing by it. */
const recipientSites = (envelope: Envelope | undefined) =>
  envelope?.to.filter((address) => !envelope.from.includes(address)).flatMap((address) => readSite(address) ?? []) ??
  [];

function senderHost(envelope: Envelope | undefined): Location | null {
  const host = hostOf(envelope?.from[0]?.split('@').at(-1) ?? '');
  return host && { ...host, isMailbox: true };
}

/** An address in the link's query that is on another site. The page may send the reader on to it. */
const namesOtherSite = ({ destination }: Report) =>
  destination?.query.some(({ value }) => /^(?:https?:)?\/\//i.test(value) && readSite(value) !== destination.site);

/** Whether the link ends on a page that only the organisation can have written. */
export function endsOnOwnPage(organisation: NamedOrganisation, report: Report): boolean {
  const { destination, forwards, wrappers } = report;
  if (!destination || forwards || wrappers.some(({ role }) => role === 'proxy') || namesOtherSite(report)) return false;
  return !destination.isOpenHost && !isUsersPage(destination) && ownershipBy(organisation, destination) === 'own';
}

class Scales {
  readonly #claim: Claim;
  readonly #evidence: Evidence;
  readonly #asks: boolean;
  readonly #sender: Location | null;
  readonly #usersSites: string[];
  /** The words by which the sender may be naming itself. Where it signs with a name, only that name counts. */
  readonly #ownWords: string[];

  constructor(claim: Claim, evidence: Evidence) {
    const { envelope, words, usersSites } = evidence;
    this.#claim = claim;
    this.#evidence = evidence;
    this.#asks = asks(words);
    this.#sender = senderHost(envelope);
    this.#usersSites = [...usersSites, ...recipientSites(envelope).filter((site) => !isMailboxProvider(site))];
    const isSigned = claim.isPlain || claim.place === 'sender' || claim.place === 'department';
    this.#ownWords = ownWordsIn(`${envelope ? senderName(envelope) : ''} ${isSigned ? '' : words}`);
  }

  /** "Vodafone Shop Lindenau" on `vodafone-shop-lindenau.de`. Anyone can copy that, so it never excuses a suspect address. */
  #namesItself(address: Location): boolean {
    const name = keyOf(nameOf(address));
    return !isSuspect(address) && this.#ownWords.some((word) => name.includes(word));
  }

  #standingOf(address: Location): Standing {
    const { organisation } = this.#claim;
    const ownership = organisation ? ownershipBy(organisation, address) : 'foreign';
    if (ownership === 'own' && address.site !== 'onmicrosoft.com') return 'own';
    const isHired = isHiredService(address) && (address.isMailbox || ownerOf(address).kind !== 'open');
    const isUsers = this.#usersSites.some((site) => site === address.site || site === address.hostKey);
    if (ownership === 'namesake' || isKnownSite(address) || isHired || isUsers) return 'excused';
    if (this.#namesItself(address)) return 'excused';
    if (!organisation) return 'foreign';
    const rest = besideName(organisation, address);
    // A branch or a dealer, as long as it asks for nothing.
    const isKin = rest !== null && (address.isMailbox && FOR_MAIL.test(rest) ? true : !this.#asks && !isBait(address));
    return isKin || isAbbreviation(organisation, address) ? 'excused' : 'foreign';
  }

  get #counts(): boolean {
    return this.#claim.isPlain || this.#asks;
  }

  /** The sender's domain, if it belies the sender's name. */
  falseSender(): string | null {
    const sender = this.#sender;
    const { organisation, place } = this.#claim;
    if (place !== 'sender' || !organisation || !sender || !this.#counts) return null;
    if (this.#standingOf(sender) !== 'foreign') return null;
    // No list has every domain that an organisation sends from. A mail that only leads to its own pages gains a scam nothing.
    const { links, words } = this.#evidence;
    const staysOwn = links.length > 0 && links.every(({ report }) => this.#isHarmless(report));
    return staysOwn && !isSuspect(sender) && !givesPhoneNumber(words) && this.#hasOwnLink() ? null : sender.siteUnicode;
  }

  #isHarmless(report: Report): boolean {
    const address = lastAddress(report);
    return Boolean(address?.hostKey) && address !== null && this.#standingOf(address) !== 'foreign';
  }

  #hasOwnLink(): boolean {
    const { organisation } = this.#claim;
    const isOwn = (address: Location | null) => address && organisation && ownershipBy(organisation, address) === 'own';
    return this.#evidence.links.some(({ report }) => isOwn(lastAddress(report)));
  }

  /** The hosts of the links that belie the claim. */
  falseHosts(isSenderFalse: boolean): string[] {
    if (!this.#counts) return [];
    const { organisation, place } = this.#claim;
    const { envelope, links } = this.#evidence;
    const isSignedBySender = place === 'sender' || place === 'department';
    const senderStanding = this.#sender && this.#standingOf(this.#sender);
    if (place === 'department' && senderStanding !== 'foreign') return [];
    // Honest messages link to other sites too. So where something speaks for one, only a suspect link speaks against it.
    const hasOwnName = !isSignedBySender && envelope !== undefined && ownWordsIn(senderName(envelope)).length > 0;
    const hasOwnLink = this.#hasOwnLink();
    const isLikelyHonest = hasOwnLink || hasOwnName || senderStanding === 'excused';

    const belies = ({ link, report }: JudgedLink, address: Location): boolean => {
      const isHidden = Boolean(report.hidden || report.forwards);
      const isShortLink = report.hidden !== null && report.wrappers.at(-1)?.role === 'shortener';
      const standing = this.#standingOf(address);
      if (report.findings.some(isSilenced) || standing === 'own' || (standing === 'excused' && !isShortLink))
        return false;
      if (isSenderFalse) return true;
      // Nearly every mailing service hides its links. The answer then says that not all was seen.
      if (isHidden && !isShortLink && (report.hidden || !isCheap(address))) return false;
      // Shops without a name of their own use short links and forms, so only a throwaway site counts against those.
      if (!organisation)
        return !isShortLink && isCheap(address) && (address.isTenant || ownerOf(address).kind !== 'open');
      if (ownershipBy(organisation, address) === 'hosted' && senderStanding === 'own') return false;
      if (isLikelyHonest) return isSuspect(address) && (hasOwnLink && link.text ? asks(link.text) : this.#asks);
      const isShared = isShortLink || (ownerOf(address).kind === 'open' && !address.isTenant);
      return this.#asks || !(isShared || senderStanding === 'own');
    };
    const hosts = links.flatMap((judged) => {
      const address = lastAddress(judged.report);
      return address?.hostKey && address.defaultPort !== null && belies(judged, address) ? address.hostKey : [];
    });
    return [...new Set(hosts)];
  }
}

export function weigh(claim: Claim, evidence: Evidence): MessageClaim {
  const scales = new Scales(claim, evidence);
  const falseSender = scales.falseSender();
  return {
    name: claim.organisation?.written ?? null,
    site: claim.organisation?.site ?? null,
    place: claim.place,
    falseSender,
    falseHosts: scales.falseHosts(falseSender !== null),
  };
}
