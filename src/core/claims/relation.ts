// The one place that says what a claim's party is to the owner of an address.
import type { Claim, Party, Relation } from '../claim.ts';
import { singleEdit } from '../names/edit-distance.ts';
import { withoutAccents } from '../names/letters.ts';
import { lettersOf } from '../names/skeleton.ts';
import { isBrandSuffix, isEstablished } from '../names/suffixes.ts';
import { keyOf } from '../names/tokens.ts';
import type { Route } from '../report.ts';
import { type Location, type Owner, ownerOf, sameOwner } from '../sites/owner.ts';
import { isWithin, splitHost, withoutWww } from '../url/host.ts';
import { openHostOf } from '../url/open-hosts.ts';
import { arrangementFor } from './arrangements.ts';
import type { Scene } from './scene.ts';

const hostOfParty = ({ host, domain }: Party) => splitHost(host ?? domain);

/** Whether the address is the party's. Where anyone can publish, the company that runs the host does not own a page. */
function owns(party: Party, address: Location): boolean {
  const named = hostOfParty(party);
  // A sender's editor may take the comma after an address into the link.
  const host = withoutWww(address.hostKey).replace(/[,;!)]+$/, '');
  if (party.host && withoutWww(party.host) === host) return true;
  // `gov.uk` and `sharepoint.com` stand for everything below them; `google.com` does not stand for `sites.google.com`.
  if ((!named.suffix || openHostOf(named)) && isWithin(host, withoutWww(named.hostKey))) return true;
  const [claimed, real] = [ownerOf({ ...named, isMailbox: address.isMailbox }), ownerOf(address)];
  return claimed.organisation === real.organisation && (real.kind !== 'open' || claimed.publisher === real.publisher);
}

/** Leaves out what differs between spellings of one name: `flüssig-gas`, `fluessiggas`. */
const plainName = (name: string) =>
  withoutAccents(name)
    .replaceAll('ß', 'ss')
    .replace(/([aou])e/g, '$1')
    .replaceAll('-', '');

/** Whether the site bears the party's name, and so is likely its own although no list says so. */
function isNamesake(
  party: Party,
  { form }: Pick<Claim, 'form'>,
  { siteUnicode, suffix }: Location,
  { kind }: Owner,
): boolean {
  // The user has listed all of their own sites.
  if (!siteUnicode || !suffix || kind === 'open' || party.source === 'protect') return false;
  const name = siteUnicode.slice(0, siteUnicode.indexOf('.'));
  if (party.host && party.source === 'text') {
    const [one, other] = [plainName(party.name), plainName(name)];
    return one === other || (one.length > 4 && singleEdit(one, other) !== null);
  }
  // The second tier knows one site of each business, which often has more: `pichincha.com`, `bancopichincha.com`.
  const [own, claimed] = [keyOf(name), lettersOf(party)];
  const isKin = party.source === 'business' && own.length > 3 && (own.includes(claimed) || claimed.includes(own));
  return (
    ((own === claimed || (isKin && form === 'mention')) && isEstablished(suffix)) ||
    (suffix === party.name && isBrandSuffix(suffix))
  );
}

/** The site that the link says it leads to, if no party owns that. Naming a party is no excuse: anyone can edit it. */
export const otherTarget = ({ parties }: Claim, route: Route | undefined): string | null =>
  route?.claims.find(({ address }) => address.site && !parties.some((party) => owns(party, address)))?.address.site ??
  null;

/** A short link hides its end too, but nobody's mail program put it there. */
export const isHiddenByTracker = (route: Route | undefined) =>
  route?.hidden?.reason === 'opaque' && route.wrappers.at(-1)?.role !== 'shortener';

/** How the route keeps its end from being seen, if it does. */
function concealment(claim: Claim, { route, noArrivalCheck }: Scene): Relation | null {
  if (!route?.hidden) return route?.forwards ? 'forwarder' : null;
  if (route.wrappers.at(-1)?.role === 'shortener') return 'shortener';
  // A known tracker is left to the check on arrival.
  return isHiddenByTracker(route) && !otherTarget(claim, route) && !noArrivalCheck ? 'tracker' : 'hidden';
}

/** Every relation that holds. Each is an excuse, so the one with the mildest severity counts. */
export function relate(claim: Claim, scene: Scene): Relation[] {
  const { address, references, page, route } = scene;
  if (!address.hostKey) return ['no-site'];
  const { parties } = claim;
  const owner = ownerOf(address);
  // A party's own redirector leads anywhere.
  const leaves = otherTarget(claim, route) || (route?.hidden && route.wrappers.at(-1)?.role === 'redirect');
  if (!leaves && parties.some((party) => owns(party, address))) return ['same'];

  const isKnown = owner.kind === 'unknown' ? references.entryFor(address) !== undefined : owner.kind !== 'open';
  const excuses = [
    arrangementFor(claim, scene, owner),
    page && sameOwner(page, address) && 'own-page',
    concealment(claim, scene),
    parties.some((party) => isNamesake(party, claim, address, owner)) && 'namesake',
    isKnown && 'known',
  ] satisfies (Relation | false | null | undefined)[];
  const relations = excuses.filter((relation) => typeof relation === 'string');
  if (relations.length) return relations;
  const isHost = parties.some((party) => ownerOf(hostOfParty(party)).organisation === owner.organisation);
  return [isHost ? 'hosted' : 'foreign'];
}

/**
 * `own`: on the party's list. `namesake`: it bears the party's name under an established suffix, so it is likely its
 * own. `hosted`: the party runs the host, but anyone can publish there.
 */
export type Ownership = 'own' | 'namesake' | 'hosted' | 'foreign';

export function ownershipOf(parties: readonly Party[], address: Location): Ownership {
  const owner = ownerOf(address);
  if (parties.some((party) => owns(party, address))) return 'own';
  if (parties.some((party) => isNamesake(party, { form: 'mention' }, address, owner))) return 'namesake';
  return parties.some((party) => ownerOf(hostOfParty(party)).organisation === owner.organisation)
    ? 'hosted'
    : 'foreign';
}
