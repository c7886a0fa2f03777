import type { FoundClaim } from '../claims/evidence.ts';
import { isAsk, MOST_WORDS_IN_LABEL, readWording } from '../names/wording.ts';
import type { NamedSite } from '../sites/link-text.ts';
import { hostNamed } from '../sites/owner.ts';
import type { TextSubject } from './subject.ts';

const MOST_SEGMENTS = 8;

/** A sign-in or account page, by its host or path. */
function namesAccountPage({ hostKey, site, rest }: NamedSite): boolean {
  const subdomains = hostKey?.slice(0, -(site?.length ?? 0)).split('.') ?? [];
  const isTelling = (part: string) =>
    /^(?:my)?(?:accounts?|konto|cuenta|compte|auth|billing)$/i.test(part) || isAsk(readWording(part));
  return [...subdomains, ...rest.split(/[/?#]/, MOST_SEGMENTS)].some(isTelling);
}

/** The text `https://www.paypal.com/login` says where its link goes. */
export function textMismatch({ named, references, isAlt, route }: TextSubject): FoundClaim[] {
  if (!named?.siteUnicode || named.form === 'mail') return [];
  const wellKnown = references.takenFor(named);
  // `Clarín.com` is how clarin.com spells itself.
  const twin = wellKnown && !references.entryFor(named) ? wellKnown : null;
  const around = readWording(named.around);
  const isFullUrl =
    named.form === 'url' && (!named.mayBeProse || around.asks || around.otherWords <= MOST_WORDS_IN_LABEL);
  const isAccountPage = namesAccountPage(named) || isAsk(around);
  const reference = (twin && hostNamed(twin.domain)?.siteUnicode) ?? named.siteUnicode;
  const isGuarded = wellKnown !== undefined;
  return [
    {
      parties: [references.partyAt(named), ...(twin ? [twin] : [])],
      place: 'text',
      form: wellKnown ? (isFullUrl ? 'url' : 'domain') : 'unlisted',
      observation: { id: 'text-mismatch', isGuarded, isFullUrl, isAccountPage, isAlt, reference, marks: [] },
      evidence: { speltAddress: { named, wellKnown, around, isAlt, isAccountPage, route } },
    },
  ];
}
