import type { Claim, Form } from '../claim.ts';
import { isHiddenByTracker } from '../claims/relation.ts';
import type { TextMismatch } from '../finding.ts';
import { asLatin, withoutAccents } from '../names/letters.ts';
import { isAsk, readWording } from '../names/wording.ts';
import { LONGEST_HOST } from '../names/words.ts';
import type { Address } from '../report.ts';
import { type NamedSite, readsAsSite } from '../sites/link-text.ts';
import { hostNamed, listingOf } from '../sites/owner.ts';
import { withoutWww } from '../url/host.ts';
import type { TextSubject } from './subject.ts';

const MOST_WORDS_AROUND = 4;
/** A text with this much of a wrapper's path and query shows that the link goes on from there. */
const TELLING_LENGTH = 24;

/** Whether the text is this address itself, and not just its famous owner's. */
function spellsOut(named: NamedSite, address: Address, isShortener = false): boolean {
  if (withoutWww(named.hostKey) !== withoutWww(address.hostKey)) return false;
  if (isShortener || !listingOf(address)) return true;
  const rest = address.href.slice(address.href.indexOf('/', address.scheme.length + 3));
  const isPart = named.rest.length > 3 && (named.cutIn === 'rest' || named.rest.length >= TELLING_LENGTH);
  return named.rest === rest || (isPart && rest.startsWith(named.rest.slice(0, TELLING_LENGTH)));
}

/** Whether the text only repeats an address on the route, whole or cut short. */
function quotesLink(named: NamedSite, { route: { wrappers, destination } }: TextSubject, isGuarded: boolean): boolean {
  if (wrappers.some(({ address, role }) => spellsOut(named, address, role === 'shortener'))) return true;
  if (!destination) return false;
  // `www.example.co…` was cut short; but a well-known name before an ellipsis is read as whole.
  const mayBeCut = named.cutIn === 'host' && (!isGuarded || named.typed.length < 7);
  return (
    spellsOut(named, destination) || (mayBeCut && withoutWww(destination.hostKey).startsWith(withoutWww(named.hostKey)))
  );
}

/** Whether the named site is the page's topic, as in a search result or a review. */
function isTopic(named: NamedSite, destination: Address, isGuarded: boolean): boolean {
  // A search result gives the real address below its title, and would else be red for a title that quotes a URL.
  const others = named.around.toLowerCase().split(/[^\p{L}\p{N}.-]+/u);
  const real = [withoutWww(destination.hostKey), destination.isOpenHost ? null : destination.site];
  if (others.some((name) => name.includes('.') && real.includes(name.replace(/^www\.|\.$/g, '')))) return true;
  if (destination.isOpenHost && !destination.isTenant) return false;
  const path = asLatin(destination.path.slice(0, LONGEST_HOST).toLowerCase());
  const isRepeated = named.form === 'bare' && path.includes(withoutAccents(named.typed.toLowerCase()));
  const { otherWords, asks } = readWording(named.around);
  if (listingOf(destination) && !destination.isOpenHost) return isRepeated || otherWords > 0;
  const isTitle = !asks && named.form !== 'url' && otherWords >= (named.form === 'bare' ? 1 : 2);
  return (isRepeated && !isGuarded) || (isTitle && path.includes(named.site?.split('.', 1)[0] ?? '.'));
}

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

function formOf(fact: TextMismatch, named: NamedSite, { route }: TextSubject): Form {
  const { destination, forwards } = route;
  if (destination?.host && !forwards && isTopic(named, destination, fact.isGuarded)) return 'aside';
  if (!fact.isGuarded) return 'unlisted';
  if (fact.isAccountPage) return fact.isFullUrl ? 'sign-in-url' : 'sign-in-domain';
  // Mail tools describe a tracked icon by the address behind it.
  if (fact.isAlt && (forwards || isHiddenByTracker(route))) return 'aside';
  return fact.isFullUrl ? 'url' : 'domain';
}

/** The text `https://www.paypal.com/login` says where its link goes. */
export function textMismatch(subject: TextSubject): Claim[] {
  const { named, references, isAlt } = subject;
  if (!named?.siteUnicode || named.form === 'mail') return [];
  const guarded = references.takenFor(named);
  const isGuarded = guarded !== undefined;
  if (!readsAsSite(named, guarded) || quotesLink(named, subject, isGuarded) || !isLabel(named, isGuarded, isAlt))
    return [];
  // `Clarín.com` is how clarin.com spells itself.
  const twin = guarded && !references.entryFor(named) ? guarded : null;
  const around = readWording(named.around);
  const fact: TextMismatch = {
    id: 'text-mismatch',
    goes: 'elsewhere',
    isGuarded,
    isFullUrl: named.form === 'url' && (!named.mayBeProse || around.asks || around.otherWords <= MOST_WORDS_AROUND),
    isAccountPage: isAccountPage(named) || isAsk(around),
    isAlt,
    isTracked: false,
    claim: null,
    reference: (twin && hostNamed(twin.domain)?.siteUnicode) ?? named.siteUnicode,
    marks: [],
  };
  const parties = [references.partyAt(named), ...(twin ? [twin] : [])];
  return [{ parties, place: 'text', form: formOf(fact, named, subject), fact }];
}
