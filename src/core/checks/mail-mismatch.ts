import { MAILBOX_PROVIDERS } from '../data/mailbox-providers.ts';
import type { MailMismatch } from '../finding.ts';
import { recipientsOf } from '../reading/recipients.ts';
import type { TextSubject } from '../reading/subject.ts';
import { areNamesakes } from '../references/namesakes.ts';
import { type Host, sameOwner } from '../references/owner.ts';

const givesOutMailboxes = ({ site }: Host) => MAILBOX_PROVIDERS.has(site?.split('.', 1)[0] ?? '');

/** The text `support@paypal.com` on a link that writes to another site. */
export function mailMismatch({ named, route, references }: TextSubject): MailMismatch | null {
  if (named.form !== 'mail' || !route.destination || !named.siteUnicode) return null;
  // Google owns gmail.com, but an address there is anyone's.
  const isNamed = (host: Host) =>
    host.site === named.site || (sameOwner(host, named) && (givesOutMailboxes(named) || !givesOutMailboxes(host)));
  const recipients = recipientsOf(route.destination);
  const other = recipients.find((host) => !isNamed(host));
  const isGuarded = references.takenFor(named) !== undefined;
  if (!other?.site || (recipients.some(isNamed) && (!isGuarded || givesOutMailboxes(named)))) return null;
  const isRelated = !isGuarded && areNamesakes(named, other);
  return { id: 'mail-mismatch', reference: named.siteUnicode, recipient: other.site, isRelated, marks: [] };
}
