import type { MailMismatch } from '../finding.ts';
import { isMailboxProvider, recipientsOf } from '../sites/mail.ts';
import { areNamesakes, sameOwner } from '../sites/owner.ts';
import type { HostParts } from '../url/host.ts';
import type { TextSubject } from './subject.ts';

/** The text `support@paypal.com` on a link that writes to another site. */
export function mailMismatch({ named, route, references }: TextSubject): MailMismatch | null {
  if (named?.form !== 'mail' || !route.destination || !named.siteUnicode) return null;
  // Google owns gmail.com, but an address there is anyone's.
  const isNamed = (host: HostParts) =>
    host.site === named.site ||
    (sameOwner(host, named) && (isMailboxProvider(named.site) || !isMailboxProvider(host.site)));
  const recipients = recipientsOf(route.destination);
  const other = recipients.find((host) => !isNamed(host));
  const isGuarded = references.takenFor(named) !== undefined;
  if (!other?.site || (recipients.some(isNamed) && (!isGuarded || isMailboxProvider(named.site)))) return null;
  const isRelated = !isGuarded && areNamesakes(named, other);
  return { id: 'mail-mismatch', reference: named.siteUnicode, recipient: other.site, isRelated, marks: [] };
}
