// One answer for a whole message or file, from its links, its senders, its claim and what could not be read.
import { analyze } from '../core/analyze.ts';
import { programEnding } from '../core/names/file-name.ts';
import { type NamedOrganisation, ownershipBy } from '../core/organisation.ts';
import type { Context, Report } from '../core/report.ts';
import { isWarning } from '../core/severity.ts';
import { recipientsOf } from '../core/sites/mail.ts';
import { isSilenced } from '../core/trust.ts';
import { readSite } from '../core/url/site-list.ts';
import { goesToHost } from '../present/headline.ts';
import type { Contents, Envelope, Link, Place, Skipped } from '../reader/contents.ts';
import { isForward } from '../reader/forward.ts';
import { endsOnOwnPage, isKnownSite, isUsersPage } from './addresses.ts';
import { type Claim, claimOfSender, claimOfWords, GAP, organisationsNamed, withoutLinks } from './claim.ts';
import {
  type AnswerKind,
  type Destination,
  isFalse,
  type JudgedLink,
  lastAddress,
  type MessageClaim,
  type MessageReport,
  type MessageVerdict,
  type Program,
  type Sender,
  withMessageClaim,
  withoutProseClaim,
} from './report.ts';
import { ownWordsIn } from './signature.ts';
import { givesPhoneNumber } from './vocabulary.ts';
import { weigh } from './weigh.ts';

/** The user's own sites, and the hosts that they have turned warnings off for. */
export type UsersSites = Pick<Context, 'protect' | 'trusted'>;

/** No honest header names more, and each sender is compared with each recipient. */
const MOST_ADDRESSES = 100;
/** How many different links without a warning are kept to hold the claim against. A log can have millions. */
const MOST_LINKS_KEPT = 2000;
/** How many of a message's forwards, bodies and attachments are read for a claim. */
const MOST_PARTS = 5;
/** No mail program shows more of a subject or a sender's name. */
const LONGEST_HEADER = 500;

const sitesOf = (addresses: string[]) =>
  [...new Set(addresses.flatMap((address) => readSite(address) ?? []))].slice(0, MOST_ADDRESSES);

const hasFinding = ({ verdict, findings }: Report) => verdict !== 'clear' || findings.some(isSilenced);

/** Least seen first: one hidden link on a site outweighs its other links. */
const DESTINATION_KINDS: Destination['kind'][] = ['hidden', 'open', 'unknown', 'known'];

function destinationOf(report: Report): Destination | null {
  const address = lastAddress(report);
  if (!address?.site || !goesToHost(address)) return null;
  if (report.hidden || report.forwards) return { site: address.site, kind: 'hidden' };
  if (address.isOpenHost || isUsersPage(address)) return { site: address.site, kind: 'open' };
  return { site: address.site, kind: isKnownSite(address) ? 'known' : 'unknown' };
}

function programNamed(name: string): Program[] {
  // A file's name is judged like that of a link's download.
  const { findings } = analyze('about:blank', { download: name.split(/[/\\]/).at(-1) });
  const isDisguised = findings.some(({ severity }) => severity === 'danger');
  return isDisguised || programEnding(name) ? [{ name, isDisguised }] : [];
}

/** A claim, with the headers of the mail that makes it. */
interface ClaimInMail {
  claim: Claim;
  envelope: Envelope | undefined;
}

/** Is filled a batch at a time, so that a file of any size can be answered. */
export class MessageAnswer {
  readonly #sites: UsersSites;
  /** By address and label, so that a repeated link counts once. */
  readonly #links = new Map<string, JudgedLink>();
  /** Of the links that were not kept. */
  readonly #furtherDestinations = new Map<string, Destination>();
  #hasFurtherLinks = false;
  #linkCount = 0;
  #pictureCount = 0;
  readonly #envelopes: (Envelope & Place)[] = [];
  readonly #words: Contents['words'] = [];
  readonly #senders: Sender[] = [];
  readonly #programs: Program[];
  readonly #unread: Skipped[] = [];

  constructor(sites: UsersSites, fileName = '') {
    this.#sites = sites;
    this.#programs = programNamed(fileName);
  }

  addLink(link: Link, alone: Report): void {
    const report = link.isProse ? withoutProseClaim(alone) : alone;
    this.#linkCount++;
    const key = `${link.href} ${link.text} ${link.takesPassword}`;
    if (hasFinding(report) || this.#links.size < MOST_LINKS_KEPT) this.#links.set(key, { link, report });
    else if (!this.#links.has(key)) {
      this.#hasFurtherLinks = true;
      addDestination(this.#furtherDestinations, destinationOf(report));
    }
  }

  /** Takes all of a batch but its links. */
  addRest({ skipped, pictures, envelopes, words, attachments }: Contents): void {
    this.#pictureCount += pictures.length;
    for (const part of skipped) this.#unread.push(part);
    for (const part of words) this.#words.push(part);
    for (const name of attachments) this.#programs.push(...programNamed(name));
    for (const envelope of envelopes) {
      this.#envelopes.push({ ...envelope, name: envelope.name?.slice(0, LONGEST_HEADER) ?? null });
      this.#judgeSenders(envelope);
    }
  }

  /** Every sender is judged, a forwarder too, since a scam can pose as a forward. */
  #judgeSenders({ from, replyTo, to }: Envelope): void {
    const recipients = sitesOf([...to, ...(this.#envelopes[0]?.to ?? [])]);
    const headers = [
      ['from', from],
      ['reply-to', replyTo],
    ] as const;
    for (const [header, addresses] of headers) {
      for (const address of addresses.slice(0, MOST_ADDRESSES)) {
        // A sender who also writes to himself must not make his own domain a protected one.
        const own = readSite(address);
        const protect = [...(this.#sites.protect ?? []), ...recipients.filter((site) => site !== own)];
        const href = `mailto:${encodeURIComponent(address).replaceAll('%40', '@')}`;
        const report = analyze(href, { ...this.#sites, protect });
        if (isWarning(report.verdict)) this.#senders.push({ header, address, report });
      }
    }
  }

  /** The message itself, or the first that it forwards; a forward of a forward is followed. */
  get #original(): (Envelope & Place) | undefined {
    const forwarded = this.#envelopes.slice(1);
    return forwarded.find(({ subject }) => !isForward(subject)) ?? forwarded.at(-1) ?? this.#envelopes[0];
  }

  /** The original's subject, and its body before any other text. All are without their links. */
  #texts(): { subject: string; bodies: string[] } {
    const original = this.#original;
    const isBody = ({ attachment }: Place) => attachment === original?.attachment;
    const parts = [...this.#words.filter(isBody), ...this.#words.filter((part) => !isBody(part))];
    const plain = (text: string) => withoutLinks(text, this.#sites.protect);
    return {
      subject: plain(original?.subject?.slice(0, LONGEST_HEADER) ?? ''),
      bodies: parts.slice(0, MOST_PARTS).map(({ text }) => plain(text)),
    };
  }

  /** The senders' names come first. Only a message whose senders claim nothing is read for a claim in its words. */
  #claims(subject: string, bodies: string[]): ClaimInMail[] {
    const { protect } = this.#sites;
    const original = this.#original;
    const envelopes = [...new Set([...(original ? [original] : []), ...this.#envelopes])].slice(0, MOST_PARTS);
    const ofSenders = envelopes.flatMap((envelope) => {
      const claim = claimOfSender(envelope, protect);
      return claim ? { claim, envelope } : [];
    });
    if (ofSenders.length) return ofSenders;
    for (const body of bodies.length ? bodies : ['']) {
      const claim = claimOfWords(original, subject, body, protect);
      if (claim) return [{ claim, envelope: original }];
    }
    return [];
  }

  /** Whether there is a web link, and every link stays with the organisation. A mail address or a number is no page. */
  #staysWith(organisation: NamedOrganisation): boolean {
    const reports = Array.from(this.#links.values(), ({ report }) => report);
    const isOwnContact = ({ destination }: Report) =>
      destination?.content?.kind === 'number' ||
      (destination?.content?.kind === 'mail' &&
        recipientsOf(destination).every((host) => ownershipBy(organisation, host) === 'own'));
    const pages = reports.filter((report) => !isOwnContact(report));
    const isOwn = (report: Report) => !hasFinding(report) && endsOnOwnPage(organisation, report);
    return pages.length > 0 && !this.#hasFurtherLinks && pages.every(isOwn);
  }

  /** The claim that is false if any is, and whether every link is the named organisation's own. */
  #weighClaims(words: string, claims: ClaimInMail[]) {
    const { protect = [], trusted = [] } = this.#sites;
    const evidence = { words, links: [...this.#links.values()], usersSites: [...protect, ...trusted] };
    const weighed = claims.map(({ claim, envelope }) => weigh(claim, { ...evidence, envelope }));
    const { organisation, signer = '' } = claims[0]?.claim ?? {};
    // Unless something speaks against it, "Apple Valley Dental" is taken at its word, and is not said to name Apple.
    const named = organisation && !ownWordsIn(signer.replace(organisation.written, ' ')).length ? organisation : null;
    if (named || weighed.some(isFalse)) {
      return { claim: weighed.find(isFalse) ?? weighed[0] ?? null, isOwn: Boolean(named && this.#staysWith(named)) };
    }
    // A mere mention is too little for a warning, but enough to say whose site the links lead to.
    const mayBeOwn = evidence.links.some(({ report }) => destinationOf(report)?.kind === 'known') || protect.length > 0;
    const owner = (mayBeOwn ? organisationsNamed(words, protect) : []).find((organisation) =>
      this.#staysWith(organisation),
    );
    if (!owner) return { claim: null, isOwn: false };
    const claim: MessageClaim = {
      name: owner.written,
      site: owner.site,
      place: 'topic',
      falseSender: null,
      falseHosts: [],
    };
    return { claim, isOwn: true };
  }

  /** Whether all that was added is one link with no words around it. That is no message, and gets only its own verdict. */
  get isLoneLink(): boolean {
    const [only] = this.#links.values();
    if (!only || this.#linkCount > 1 || this.#envelopes.length || this.#unread.length || this.#pictureCount)
      return false;
    const label = only.link.isProse ? '' : (only.link.text ?? '');
    return this.#words.every(({ text }) => !/\p{L}/u.test(withoutLinks(text.replace(label, '')).replace(/^\S+$/, '')));
  }

  report(): MessageReport {
    const { subject, bodies } = this.#texts();
    const words = [subject, ...bodies].join(GAP);
    const { claim, isOwn } = this.#weighClaims(words, this.#claims(subject, bodies));
    const links = Array.from(this.#links.values(), ({ link, report }) => ({
      link,
      report: withMessageClaim(report, claim),
    }));
    const rank = ({ report }: JudgedLink) => ['caution', 'danger'].indexOf(report.verdict);
    const destinations = new Map<string, Destination>();
    for (const { report } of links) if (!hasFinding(report)) addDestination(destinations, destinationOf(report));
    for (const destination of this.#furtherDestinations.values()) addDestination(destinations, destination);
    const facts = {
      claim,
      original: this.#original ?? null,
      forwarder: this.#envelopes.length > 1 ? (this.#envelopes[0] ?? null) : null,
      senders: this.#senders,
      warnings: links.filter(({ report }) => hasFinding(report)).sort((a, b) => rank(b) - rank(a)),
      destinations: [...destinations.values()],
      programs: this.#programs,
      unread: this.#unread,
      linkCount: this.#linkCount,
      pictureCount: this.#pictureCount,
      hasPhoneNumber:
        givesPhoneNumber(words) || links.some(({ report }) => report.destination?.content?.kind === 'number'),
    };
    const verdict = verdictOf(facts);
    return { verdict, kind: kindOf(verdict, facts, isOwn), ...facts };
  }
}

function addDestination(bySite: Map<string, Destination>, destination: Destination | null): void {
  if (!destination) return;
  const before = bySite.get(destination.site);
  const rank = ({ kind }: Destination) => DESTINATION_KINDS.indexOf(kind);
  if (!before || rank(destination) < rank(before)) bySite.set(destination.site, destination);
}

type Facts = Omit<MessageReport, 'verdict' | 'kind'>;

function verdictOf({ warnings, senders, claim, programs, unread }: Facts): MessageVerdict {
  const verdicts = [...warnings, ...senders].map(({ report }) => report.verdict);
  if (verdicts.includes('danger') || programs.some(({ isDisguised }) => isDisguised)) return 'danger';
  const asksForPassword = unread.some(({ reason }) => reason === 'password-form');
  if (verdicts.includes('caution') || isFalse(claim) || asksForPassword) return 'caution';
  return unread.length || programs.length ? 'incomplete' : 'clear';
}

function kindOf(verdict: MessageVerdict, { destinations }: Facts, isOwn: boolean): AnswerKind {
  if (verdict === 'danger' || verdict === 'caution') return 'warning';
  if (verdict === 'incomplete' || destinations.some(({ kind }) => kind === 'hidden')) return 'unseen';
  return isOwn ? 'own' : 'unknown';
}
