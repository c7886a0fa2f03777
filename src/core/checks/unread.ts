import type { Unread } from '../finding.ts';
import { hasUnreadRecipients } from '../sites/mail.ts';
import { sameOwner } from '../sites/owner.ts';
import type { TextSubject } from './subject.ts';

/** Padding must not clear a link: what lies past a limit could be the deceptive part. */
export function unread({ route, page, isTextCut }: TextSubject): Unread | null {
  const { hasUnreadClaims, destination } = route;
  if (hasUnreadClaims || (destination && hasUnreadRecipients(destination))) {
    return { id: 'unread', part: 'targets', reference: null, marks: [] };
  }
  // No text makes a link within the page's own site dangerous.
  const mayMislead = isTextCut && !(page && destination && sameOwner(page, destination));
  return mayMislead ? { id: 'unread', part: 'text', reference: null, marks: [] } : null;
}
