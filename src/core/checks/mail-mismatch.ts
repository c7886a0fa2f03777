import type { Claim } from '../claim.ts';
import { recipientsOf } from '../sites/mail.ts';
import { isMailboxProvider } from '../sites/owner.ts';
import type { TextSubject } from './subject.ts';

/** The text `support@paypal.com` says whom its link writes to. */
export function mailMismatch({ named, route: { destination }, references }: TextSubject): Claim[] {
  if (named?.form !== 'mail' || destination?.content?.kind !== 'mail' || !named.siteUnicode) return [];
  const isGuarded = references.takenFor(named) !== undefined;
  // A person's address may stand for a mail that goes to others too. A well-known organisation's may not.
  const isPerson = !isGuarded || isMailboxProvider(named.site);
  if (isPerson && recipientsOf(destination).some(({ site }) => site === named.site)) return [];
  const fact = {
    id: 'mail-mismatch' as const,
    reference: named.siteUnicode,
    recipient: '',
    isRelated: false,
    marks: [],
  };
  return [{ parties: [references.partyAt(named)], place: 'text', form: isGuarded ? 'domain' : 'unlisted', fact }];
}
