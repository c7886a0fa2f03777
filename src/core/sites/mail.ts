import type { Address } from '../report.ts';
import { recipientDomains } from '../url/mail.ts';
import { hostOf, type Location } from './owner.ts';

const MOST_RECIPIENTS = 64;

/** The hosts that a `mailto:` link writes to, copies included. */
export const recipientsOf = (address: Address): Location[] =>
  recipientDomains(address)
    .slice(0, MOST_RECIPIENTS)
    .flatMap((name) => hostOf(name) ?? [])
    .map((host) => ({ ...host, isMailbox: true }));

export const hasUnreadRecipients = (address: Address) => recipientDomains(address).length > MOST_RECIPIENTS;
