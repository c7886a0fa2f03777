import type { TextMismatch } from '../finding.ts';
import { asLatin, withoutAccents } from '../names/letters.ts';
import { isAsk, readWording } from '../names/wording.ts';
import { LONGEST_HOST } from '../names/words.ts';
import type { Address, Route, Wrapper } from '../report.ts';
import { type NamedSite, readsAsSite } from '../sites/link-text.ts';
import { areNamesakes, hostNamed, listingOf, sameOrganisation, sameOwner } from '../sites/owner.ts';
import { type HostParts, isWithin } from '../url/host.ts';
import { openHostOf } from '../url/open-hosts.ts';
import type { TextSubject } from './subject.ts';

const MOST_WORDS_AROUND = 4;

const withoutWww = ({ hostKey }: HostParts) => hostKey?.replace(/^www\./, '') ?? '';

function leadsTo(named: NamedSite, end: HostParts): boolean {
  const name = withoutWww(named);
  // A sender's editor may take the comma after an address into the link.
  const host = withoutWww(end).replace(/[,;!)]+$/, '');
  if (host === name || sameOwner(named, end)) return true;
  // `gov.uk` and `github.io` name everything below them; `google.com` does not name `sites.google.com`.
  if (isWithin(host, name) && (!named.suffix || openHostOf(named) || !openHostOf(end))) return true;
  // `forms.gle` leads to `docs.google.com`, and neither promises more than the other.
  return sameOrganisation(named, end) && (openHostOf(named) === name || !openHostOf(end));
}

/** A text with this much of a wrapper's path and query shows that the link goes on from there. */
const TELLING_LENGTH = 24;

/** Whether the text is this address itself, and not just its famous owner's. */
function spellsOut(named: NamedSite, address: Address, isShortener = false): boolean {
  if (withoutWww(named) !== withoutWww(address)) return false;
  if (isShortener || !listingOf(address)) return true;
  const rest = address.href.slice(address.href.indexOf('/', address.scheme.length + 3));
  const isPart = named.rest.length > 3 && (named.cutIn === 'rest' || named.rest.length >= TELLING_LENGTH);
  return named.rest === rest || (isPart && rest.startsWith(named.rest.slice(0, TELLING_LENGTH)));
}

/** X writes the text of each t.co link itself: on its own pages, and for pictures wherever a post is quoted. */
const isWrittenByX = (named: NamedSite, { address }: Wrapper, page: Address | null) =>
  address.hostKey === 't.co' &&
  (/^pic\.(?:twitter|x)\.com$/.test(named.hostKey ?? '') || (page !== null && sameOrganisation(page, address)));

/** Whether the page is about the named site, as a search result or a review is. */
function isAbout(named: NamedSite, destination: Address, isGuarded: boolean): boolean {
  const path = asLatin(destination.path.slice(0, LONGEST_HOST).toLowerCase());
  const isRepeated = named.form === 'bare' && path.includes(withoutAccents(named.typed.toLowerCase()));
  const { otherWords, asks } = readWording(named.around);
  if (listingOf(destination) && !destination.isOpenHost) return isRepeated || otherWords > 0;
  const isTitle = !asks && named.form !== 'url' && otherWords >= (named.form === 'bare' ? 1 : 2);
  return (isRepeated && !isGuarded) || (isTitle && path.includes(named.site?.split('.', 1)[0] ?? '.'));
}

/** Whether the text gives the real destination's address too, apart from the named one. */
function alsoGives({ around }: NamedSite, destination: Address): boolean {
  const names = around.toLowerCase().split(/[^\p{L}\p{N}.-]+/u);
  const real = [withoutWww(destination), destination.isOpenHost ? null : destination.site];
  return names.some((name) => name.includes('.') && real.includes(name.replace(/^www\.|\.$/g, '')));
}

function whereItGoes(named: NamedSite, subject: TextSubject, isGuarded: boolean): TextMismatch['goes'] | null {
  const { route, page } = subject;
  const { wrappers, destination, forwards } = route;
  const last = wrappers.at(-1);
  if (wrappers.some(({ address, role }) => spellsOut(named, address, role === 'shortener'))) return null;
  if (!destination && last) {
    const isOwn = last.role !== 'redirect' && sameOwner(named, last.address) && !otherClaim(named, route);
    return isOwn || isWrittenByX(named, last, page) ? null : 'hidden';
  }
  if (!destination?.hostKey) return isGuarded && named.form === 'url' ? 'no-site' : null;
  if (leadsTo(named, destination)) {
    const leavesAgain = otherClaim(named, route) && !spellsOut(named, destination);
    return leavesAgain ? 'forwarder' : null;
  }
  // `www.example.co…` was cut short; but a well-known name before an ellipsis is read as whole.
  const mayBeCut = named.cutIn === 'host' && (!isGuarded || named.typed.length < 7);
  if (mayBeCut && withoutWww(destination).startsWith(withoutWww(named))) return null;
  if (alsoGives(named, destination)) return 'related';
  if (page && sameOwner(page, destination)) return 'own-page';
  if (forwards) return 'forwarder';
  if (openHostOf(destination)) return 'open-host';
  return isAbout(named, destination, isGuarded) || (!isGuarded && areNamesakes(named, destination))
    ? 'related'
    : 'elsewhere';
}

/** The site that the link says it leads to, if that is not the text's. A matching claim is no excuse: anyone can edit it. */
const otherClaim = (named: NamedSite, { claims }: Route) =>
  claims.find(({ address }) => address.site && !leadsTo(named, address))?.address.site ?? null;

/** A sign-in or account page, by its host or path. */
function isAccountPage({ hostKey, site, rest }: NamedSite): boolean {
  const subdomains = hostKey?.slice(0, -(site?.length ?? 0)).split('.') ?? [];
  const isTelling = (part: string) =>
    /^(?:my)?(?:accounts?|konto|cuenta|compte|auth|billing)$/i.test(part) || isAsk(readWording(part));
  return [...subdomains, ...rest.split(/[/?#]/, 8)].some(isTelling);
}

/** Whether the address is what the text is about. Long text speaks of a site, and is not its label. */
function isLabel(named: NamedSite, isGuarded: boolean, isAlt: boolean): boolean {
  // A logo is described by its site's name, and a share button by the address that it shares.
  if (isAlt && !isGuarded && (named.around || named.form === 'bare')) return false;
  if (!named.around || !named.mayBeProse) return true;
  const wording = readWording(named.around);
  if (named.form === 'bare') return (wording.otherWords <= 1 && !wording.isArticle) || isAsk(wording);
  return wording.otherWords <= MOST_WORDS_AROUND || (isGuarded && named.form === 'url');
}

/** The text `https://www.paypal.com/login` on a link that leaves for another site. */
export function textMismatch(subject: TextSubject): TextMismatch | null {
  const { named, route, references } = subject;
  if (!named?.siteUnicode || named.form === 'mail') return null;
  if (named.hostKey === route.destination?.hostKey && !route.forwards) return null;
  const guarded = references.takenFor(named);
  const isGuarded = guarded !== undefined;
  if (!readsAsSite(named, guarded)) return null;
  // `Clarín.com` is how clarin.com spells itself.
  const twin = guarded && !references.entryFor(named) ? hostNamed(guarded.domain) : null;
  if (twin && route.destination && sameOwner(twin, route.destination)) return null;
  const goes = whereItGoes(named, subject, isGuarded);
  if (!goes || !isLabel(named, isGuarded, subject.isAlt)) return null;

  const around = readWording(named.around);
  const isHiddenByTracker = route.hidden?.reason === 'opaque' && route.wrappers.at(-1)?.role !== 'shortener';
  return {
    id: 'text-mismatch',
    goes,
    isGuarded,
    isFullUrl: named.form === 'url' && (!named.mayBeProse || around.asks || around.otherWords <= MOST_WORDS_AROUND),
    isAccountPage: isAccountPage(named) || isAsk(around),
    isAlt: subject.isAlt,
    isTracked: goes === 'forwarder' || isHiddenByTracker,
    claim: otherClaim(named, route),
    reference: twin?.siteUnicode ?? named.siteUnicode,
    marks: [],
  };
}
