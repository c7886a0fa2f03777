// The one reader of a `mailto:` link's recipients.
import type { Address, Content } from '../report.ts';
import { decodeUtf8 } from './percent.ts';

/** The longest mail address that a server must accept. */
const LONGEST_ADDRESS = 320;
const MOST_RECIPIENTS = 64;

const addressesIn = (list: string) => list.split(/[,;]/).flatMap((address) => address.trim() || []);

export function mailContent({ path, query }: Address): Content {
  const named = (wanted: RegExp) => query.flatMap(({ name, value }) => (wanted.test(name) ? addressesIn(value) : []));
  return { kind: 'mail', recipients: addressesIn(decodeUtf8(path)).concat(named(/^to$/i)), copies: named(/^b?cc$/i) };
}

/** What follows the `@` of each recipient, as it is written. Empty for any other kind of link. */
export function recipientDomains({ content }: Address): string[] {
  if (content?.kind !== 'mail') return [];
  return content.recipients
    .slice(0, MOST_RECIPIENTS)
    .flatMap((recipient) => /@([\p{L}\p{N}\p{M}.-]+)[^@]*$/u.exec(recipient.slice(-LONGEST_ADDRESS))?.[1] ?? []);
}
