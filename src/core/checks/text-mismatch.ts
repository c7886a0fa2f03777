import type { TextMismatch } from '../finding.ts';
import { asLatin, withoutAccents } from '../names/letters.ts';
import type { Address, Wrapper } from '../report.ts';
import { type NamedSite, readsAsSite } from '../sites/link-text.ts';
import { areNamesakes, hostNamed, listingOf, sameOrganisation, sameOwner } from '../sites/owner.ts';
import { type HostParts, isWithin } from '../url/host.ts';
import { isOpenHost, openHostOf } from '../url/open-hosts.ts';
import type { TextSubject } from './subject.ts';

function leadsTo(named: NamedSite, end: HostParts): boolean {
  const name = named.hostKey?.replace(/^www\./, '') ?? '';
  const host = end.hostKey?.replace(/^www\./, '') ?? '';
  if (host === name || sameOwner(named, end)) return true;
  // `gov.uk` and `github.io` name everything below them; `google.com` does not name `sites.google.com`.
  if (isWithin(host, name) && (!named.suffix || openHostOf(named) || !openHostOf(end))) return true;
  // `forms.gle` leads to `docs.google.com`, and neither promises more than the other.
  return sameOrganisation(named, end) && (openHostOf(named) === name || !openHostOf(end));
}

/** Whether the text is the wrapper's own address, and not just its famous owner's. */
function spellsOut(named: NamedSite, { address, role }: Wrapper): boolean {
  if (named.hostKey?.replace(/^www\./, '') !== address.hostKey?.replace(/^www\./, '')) return false;
  if (role === 'shortener' || !listingOf(address)) return true;
  const rest = address.href.slice(address.href.indexOf('/', address.scheme.length + 3));
  return named.rest.length > 3 && rest.startsWith(named.rest.slice(0, 24));
}

/** X writes the text of each t.co link itself: on its own pages, and for pictures wherever a post is quoted. */
const isWrittenByX = (named: NamedSite, { address }: Wrapper, page: Address | null) =>
  address.hostKey === 't.co' &&
  (/^pic\.(?:twitter|x)\.com$/.test(named.hostKey ?? '') || (page !== null && sameOrganisation(page, address)));

function whereItGoes({ named, route, page }: TextSubject, isGuarded: boolean): TextMismatch['goes'] | null {
  const { wrappers, destination } = route;
  const last = wrappers.at(-1);
  if (wrappers.some((wrapper) => spellsOut(named, wrapper))) return null;
  // A wrapper's claim is no excuse, since anyone can edit it.
  if (!destination && last) {
    const isOwn = last.role !== 'redirect' && sameOwner(named, last.address);
    return isOwn || isWrittenByX(named, last, page) ? null : 'hidden';
  }
  if (!destination?.hostKey) return isGuarded && named.form === 'url' ? 'no-site' : null;
  if (leadsTo(named, destination)) return null;
  const host = destination.hostKey.replace(/^www\./, '');
  // `www.example.co…` was cut short; but a well-known name before an ellipsis is read as whole.
  if (
    named.isCut &&
    (!isGuarded || named.typed.length < 7) &&
    host.startsWith(named.hostKey?.replace(/^www\./, '') ?? '')
  )
    return null;
  if (openHostOf(destination)) return 'open-host';
  if (page && sameOwner(page, destination)) return 'own-page';
  const isMentioned =
    named.form === 'bare' &&
    asLatin(destination.path.toLowerCase()).includes(withoutAccents(named.typed.toLowerCase()));
  if (isGuarded) return isMentioned && listingOf(destination) && !isOpenHost(destination) ? 'own-page' : 'elsewhere';
  return isMentioned || areNamesakes(named, destination) ? 'related' : 'elsewhere';
}

/** The text `https://www.paypal.com/login` on a link that leaves for another site. */
export function textMismatch(subject: TextSubject): TextMismatch | null {
  const { named, references } = subject;
  if (named.form === 'mail' || !named.siteUnicode) return null;
  const guarded = references.takenFor(named);
  if (!readsAsSite(named, guarded)) return null;
  // `Clarín.com` is how clarin.com spells itself.
  const twin = guarded && !references.entryFor(named) ? hostNamed(guarded.domain) : null;
  const { destination } = subject.route;
  if (twin && destination && sameOwner(twin, destination)) return null;
  const goes = whereItGoes(subject, guarded !== undefined);
  if (!goes) return null;
  const isFullUrl = named.form === 'url' && !named.mayBeProse;
  return {
    id: 'text-mismatch',
    goes,
    isGuarded: guarded !== undefined,
    isFullUrl,
    reference: twin?.siteUnicode ?? named.siteUnicode,
    marks: [],
  };
}
