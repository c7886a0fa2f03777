// The one place that says whose an address is, seen from the party that a claim names, and whether a wrapper hides it.
import type { Claim, Concealment, Moment, Ownership, Party, Standing } from '../claim.ts';
import { singleEdit } from '../names/edit-distance.ts';
import { plainName } from '../names/letters.ts';
import { lettersOf } from '../names/skeleton.ts';
import { isBrandSuffix, isEstablished } from '../names/suffixes.ts';
import { keyOf } from '../names/tokens.ts';
import type { Route } from '../report.ts';
import { type Location, ownerOf, sameOwner } from '../sites/owner.ts';
import { isWithin, splitHost, withoutWww } from '../url/host.ts';
import { openHostOf } from '../url/open-hosts.ts';
import type { Scene } from './scene.ts';

const hostOfParty = ({ host, domain }: Party) => splitHost(host ?? domain);

/** Whether the address is the party's. Where anyone can publish, the company that runs the host does not own a page. */
export function owns(party: Party, address: Location): boolean {
  const named = hostOfParty(party);
  // A sender's editor may take the comma after an address into the link.
  const host = withoutWww(address.hostKey).replace(/[,;!)]+$/, '');
  if (party.host && withoutWww(party.host) === host) return true;
  // `gov.uk` and `sharepoint.com` stand for everything below them; `google.com` does not stand for `sites.google.com`.
  if ((!named.suffix || openHostOf(named)) && isWithin(host, withoutWww(named.hostKey))) return true;
  const real = ownerOf(address);
  const claimed = { ...named, isMailbox: address.isMailbox };
  const { organisation, publisher } = ownerOf(claimed);
  if (organisation !== real.organisation) return false;
  // One shared host may stand for another of the same company: `forms.gle` for `docs.google.com`.
  return real.kind !== 'open' || publisher === real.publisher;
}

/** Shorter names are one edit from another name, or part of one, by chance. */
const SHORTEST_MISSPELT_NAME = 5;
const SHORTEST_NAME_PART = 4;

/** `allowsVariant`: a business often has more sites than the one that is listed: `pichincha.com`, `bancopichincha.com`. */
export function isNamesake(party: Party, address: Location, allowsVariant: boolean): boolean {
  const { siteUnicode, suffix } = address;
  // The user has listed all of their own sites.
  if (!siteUnicode || !suffix || party.source === 'protect' || ownerOf(address).kind === 'open') return false;
  const name = siteUnicode.slice(0, siteUnicode.indexOf('.'));
  if (party.host && party.source === 'text') {
    const [one, other] = [plainName(party.name), plainName(name)];
    return one === other || (one.length >= SHORTEST_MISSPELT_NAME && singleEdit(one, other) !== null);
  }
  const [own, claimed] = [keyOf(name), lettersOf(party)];
  const overlaps = own.length >= SHORTEST_NAME_PART && (own.includes(claimed) || claimed.includes(own));
  const isVariant = allowsVariant && party.source === 'business' && overlaps;
  return ((own === claimed || isVariant) && isEstablished(suffix)) || (suffix === party.name && isBrandSuffix(suffix));
}

/** Whether the party runs the host. Where it does not also own the address, anyone can publish there. */
export const runsHost = (party: Party, address: Location) =>
  ownerOf(hostOfParty(party)).organisation === ownerOf(address).organisation;

/** The site that the link says it leads to, if no party owns that. Naming a party is no excuse: anyone can edit it. */
export const otherTarget = ({ parties }: Claim, route: Route | undefined): string | null =>
  route?.claims.find(({ address }) => address.site && !parties.some((party) => owns(party, address)))?.address.site ??
  null;

/** A shortener hides the end too, but a link's author chooses it, while a mail service adds its tracker to every link. */
export const isHiddenByTracker = (route: Route | undefined) =>
  route?.hidden?.reason === 'opaque' && route.wrappers.at(-1)?.role !== 'shortener';

function concealmentOf(claim: Claim, { route, noArrivalCheck }: Scene): Concealment | null {
  if (!route?.hidden) return route?.forwards ? 'forwarder' : null;
  return isHiddenByTracker(route) && !otherTarget(claim, route) && !noArrivalCheck ? 'tracker' : 'hidden';
}

function ownershipOf(claim: Claim, { address, references, page, route }: Scene, moment: Moment): Ownership {
  // A page in a file or in a `data:` address that asks for a secret is nobody's own.
  if (!address.hostKey) return moment === 'typing' ? 'foreign' : 'no-site';
  const { parties, isHint = false } = claim;
  // A party's own redirector leads anywhere.
  const leaves = otherTarget(claim, route) || (route?.hidden && route.wrappers.at(-1)?.role === 'redirect');
  if (!leaves && parties.some((party) => owns(party, address))) return 'own';
  if (page && sameOwner(page, address)) return 'page';
  if (parties.some((party) => isNamesake(party, address, isHint))) return 'namesake';
  const { kind } = ownerOf(address);
  const isKnown = kind === 'unknown' ? references.entryFor(address) !== undefined : kind !== 'open';
  return isKnown ? 'known' : 'foreign';
}

export const standingOf = (claim: Claim, scene: Scene, moment: Moment): Standing => ({
  ownership: ownershipOf(claim, scene, moment),
  concealment: concealmentOf(claim, scene),
  moment,
});
