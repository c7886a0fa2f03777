// Holds a message's claim against its sender's address and against where its links end.
import { keyOf } from '../core/names/tokens.ts';
import { ownershipBy } from '../core/organisation.ts';
import { isMailboxProvider, type Location } from '../core/sites/owner.ts';
import { isSilenced } from '../core/trust.ts';
import { readSite } from '../core/url/site-list.ts';
import type { Envelope } from '../reader/contents.ts';
import {
  bearsName,
  isAbbreviation,
  isBait,
  isCheap,
  isHiredService,
  isKnownSite,
  isProvidersOwnHost,
  isSecondDomain,
  isSharedHost,
  isSuspect,
  isTenant,
  nameOf,
  senderHost,
} from './addresses.ts';
import type { Claim } from './claim.ts';
import { type JudgedLink, lastAddress, type MessageClaim } from './report.ts';
import { isSure, ownWordsIn, spells } from './signature.ts';
import { asks, givesPhoneNumber, tellsOfTrouble } from './vocabulary.ts';

/** What a claim is held against. */
export interface Evidence {
  envelope: Envelope | undefined;
  /** The subject and the body, without their links. */
  words: string;
  links: JudgedLink[];
  /** The sites that the user protects, or has turned warnings off for. */
  usersSites: readonly string[];
}

interface Scene extends Evidence, Claim {
  /** Whether the message asks for something, or tells of trouble. */
  isAsking: boolean;
  /** The words by which a shop or a person may be naming itself. */
  ownWords: string[];
}

/** A sender who writes to himself gains nothing by it. */
const isRecipients = ({ site }: Location, { to, from }: Envelope) =>
  !isMailboxProvider(site) && to.some((address) => !from.includes(address) && readSite(address) === site);

/** Having gmail.com among one's own sites does not vouch for everyone who has a mailbox there. */
const isUsersSite = ({ site, hostKey, isMailbox }: Location, { usersSites }: Scene) =>
  !(isMailbox && isMailboxProvider(site)) && usersSites.some((own) => own === site || own === hostKey);

/** "Your order from Little Fox Toys" on `littlefoxtoys.shop`. On a cheap site, one word may be there by chance. */
function namesItself(address: Location, { ownWords }: Scene): boolean {
  if (isBait(address) || isTenant(address) || isSharedHost(address)) return false;
  return ownWords.filter((word) => spells(nameOf(address), word)).length > Number(isCheap(address));
}

/** Each is a reason why an honest message of the organisation could use an address that is not listed as its own. */
const EXCUSES: ((address: Location, scene: Scene) => boolean)[] = [
  isKnownSite,
  isHiredService,
  namesItself,
  isUsersSite,
  (address, { envelope }) => envelope !== undefined && isRecipients(address, envelope),
  (address, { organisation }) => organisation !== null && ownershipBy(organisation, address) === 'namesake',
  (address, { organisation }) => organisation !== null && isAbbreviation(organisation, address),
  (address, { organisation }) => organisation !== null && isProvidersOwnHost(organisation, address),
  (address, { organisation, words }) =>
    organisation !== null && isSecondDomain(organisation, address) && (address.isMailbox || !tellsOfTrouble(words)),
  (address, { organisation, isAsking }) => organisation !== null && !isAsking && bearsName(organisation, address),
];

type Standing = 'own' | 'excused' | 'foreign';

function standingOf(address: Location, scene: Scene): Standing {
  const isOwn = scene.organisation !== null && ownershipBy(scene.organisation, address) === 'own';
  if (isOwn && !(address.isMailbox && isTenant(address))) return 'own';
  return EXCUSES.some((excuse) => excuse(address, scene)) ? 'excused' : 'foreign';
}

/** A link to a web page, with the last address of it that can be seen. */
interface WeighedLink extends JudgedLink {
  address: Location;
  standing: Standing;
}

function webLinksOf(scene: Scene): WeighedLink[] {
  return scene.links.flatMap((judged) => {
    const address = lastAddress(judged.report);
    if (!address?.hostKey || address.defaultPort === null) return [];
    const standing = standingOf(address, scene);
    // Anyone can make a short link, whoever runs the service.
    return { ...judged, address, standing: standing === 'excused' && isShortLink(judged) ? 'foreign' : standing };
  });
}

const isShortLink = ({ report }: JudgedLink) => report.hidden !== null && report.wrappers.at(-1)?.role === 'shortener';

function isFalseSender(sender: Location, links: WeighedLink[], scene: Scene): boolean {
  const { organisation, place, strength, isAsking, words } = scene;
  if (place !== 'sender' || !organisation || standingOf(sender, scene) !== 'foreign') return false;
  if (isSuspect(sender)) return strength === 'plain' || isAsking || isSure(organisation);
  // No list has every domain that an organisation sends from, and a scam gains nothing by leading only to its pages.
  const leadsHome =
    links.some(({ standing }) => standing === 'own') && !links.some(({ standing }) => standing === 'foreign');
  return (strength === 'plain' || isAsking) && !(leadsHome && !givesPhoneNumber(words));
}

/** Whether a link to a foreign site speaks against the claim, where the sender's address does not. */
function beliesClaim(weighed: WeighedLink, hasOwnLink: boolean, sender: Standing | null, scene: Scene): boolean {
  const { address, link, report } = weighed;
  const { organisation, place, strength, isAsking, words } = scene;
  const isShort = isShortLink(weighed);
  // A service that opens an organisation's app gives it a host of its own: `geico.app.link`.
  if (isShort && organisation && address.hostKey?.startsWith(`${keyOf(organisation.written)}.`)) return false;
  // Nearly every mailing service hides its links. The answer then says that not all was seen.
  if ((report.hidden && !isShort) || (report.forwards && !isCheap(address))) return false;
  // Small shops write about parcels and banks too, and use short links and forms.
  if (!organisation) return !isShort && !isSharedHost(address) && isCheap(address);
  // Firms leave their payroll and their computers to suppliers that no list knows.
  if (place === 'department') return sender === 'foreign' && isAsking && (isSuspect(address) || tellsOfTrouble(words));
  // A notice from the service itself, about something that one of its users has put there.
  if (sender && sender !== 'foreign' && ownershipBy(organisation, address) === 'hosted') return false;
  // Honest messages link to other sites too, so beside the organisation's own links only the one that asks counts.
  if (hasOwnLink) return isSuspect(address) && (link.text ? asks(link.text) : isAsking);
  if (strength === 'faint' || sender === 'excused') return isAsking && !isShort && isSuspect(address);
  if (isAsking) return true;
  // Organisations do use short links and forms for their offers and surveys.
  if (isShort || isSharedHost(address) || sender === 'own') return false;
  return strength === 'plain' || (organisation.isWellKnown && isSuspect(address));
}

export function weigh(claim: Claim, evidence: Evidence): MessageClaim {
  const { organisation, place, strength, signer } = claim;
  const { envelope, words } = evidence;
  // Where the organisation's name is the signature, no other name in the message is the sender's.
  const isSigned = strength === 'plain' || place === 'sender' || place === 'department';
  const ownWords = ownWordsIn(isSigned ? signer : `${signer} ${words}`);
  const scene = { ...evidence, ...claim, isAsking: asks(words), ownWords };

  const sender = envelope && senderHost(envelope);
  const senderStanding = sender ? standingOf(sender, scene) : null;
  const links = webLinksOf(scene);
  const falseSender = sender && isFalseSender(sender, links, scene) ? sender.siteUnicode : null;
  const hasOwnLink = links.some(({ standing }) => standing === 'own');
  const falseHosts = links
    .filter(({ standing, report }) => standing === 'foreign' && !report.findings.some(isSilenced))
    .filter((link) => falseSender || beliesClaim(link, hasOwnLink, senderStanding, scene))
    .flatMap(({ address }) => address.hostKey ?? []);
  return {
    name: organisation?.written ?? null,
    site: organisation?.site ?? null,
    place,
    falseSender,
    falseHosts: [...new Set(falseHosts)],
  };
}
