import type { FoundClaim } from '../claims/evidence.ts';
import type { TextSubject } from './subject.ts';

/** The text `support@paypal.com` says whom its link writes to. */
export function mailMismatch({ named, route, references }: TextSubject): FoundClaim[] {
  if (named?.form !== 'mail' || route.destination?.content?.kind !== 'mail' || !named.siteUnicode) return [];
  const wellKnown = references.takenFor(named);
  return [
    {
      parties: [references.partyAt(named)],
      place: 'text',
      form: wellKnown ? 'domain' : 'unlisted',
      observation: { id: 'mail-mismatch', reference: named.siteUnicode, marks: [] },
      evidence: { mailAddress: { named, wellKnown, route } },
    },
  ];
}
