import type { Address } from '../report.ts';
import type { HostParts } from '../url/host.ts';
import { recipientDomains } from '../url/mail.ts';
import { hostOf } from './owner.ts';

/** Names under which anyone can get an e-mail address, whatever the suffix. Model-compiled. */
const NAMES = `
gmail googlemail outlook hotmail live msn yahoo ymail aol icloud me mac proton protonmail tuta tutanota fastmail
gmx web t-online freenet posteo mailbox bluewin mail yandex ya laposte libero qq foxmail 163 126 139 yeah sina sohu
naver daum hanmail nate uol comcast bigpond
`;

const MAILBOX_PROVIDERS = new Set(NAMES.trim().split(/\s+/));
const MOST_RECIPIENTS = 64;

/** Whether anyone can get an address at this site. */
export const isMailboxProvider = (site: string | null) => MAILBOX_PROVIDERS.has(site?.split('.', 1)[0] ?? '');

/** The hosts that a `mailto:` link writes to, copies included. */
export const recipientsOf = (address: Address): HostParts[] =>
  recipientDomains(address)
    .slice(0, MOST_RECIPIENTS)
    .flatMap((name) => hostOf(name) ?? []);

export const hasUnreadRecipients = (address: Address) => recipientDomains(address).length > MOST_RECIPIENTS;
