// Reads a `mailto:` link's recipients. Links are sloppier than mail headers (semicolons, stray words), and
// mail programs take them anyway, so this reads what a strict RFC 5322 parser would refuse.
import type { Address, Content } from '../report.ts';
import { decodeUtf8 } from './percent.ts';

/** The longest mail address that a server must accept. */
const LONGEST_ADDRESS = 320;

/** An escaped character, a delimiter, or a run of anything else. */
const TOKEN = /\\.?|["(),;]|[^\\"(),;]+/gs;

/** Splits a list at its commas and semicolons, but not inside quotes, and drops its (comments). */
function splitMailboxes(list: string): string[] {
  const mailboxes = [''];
  let isQuoted = false;
  let commentDepth = 0;
  for (const [token] of list.matchAll(TOKEN)) {
    if (token === '"' && !commentDepth) isQuoted = !isQuoted;
    if (!isQuoted && token === '(') commentDepth++;
    else if (commentDepth) commentDepth -= Number(token === ')');
    else if (!isQuoted && (token === ',' || token === ';')) mailboxes.push('');
    else mailboxes[mailboxes.length - 1] += token;
  }
  // A quote or comment that never ends must not hide the recipients after it.
  return isQuoted || commentDepth ? list.split(/[,;]/) : mailboxes;
}

/** `Name <address>` gives the address, since the name is free text that may itself look like one. */
function addressOf(mailbox: string): string {
  const bracketed = /<([^<>]*@[^<>"]*)>[^"<>@]*$/.exec(mailbox.slice(-LONGEST_ADDRESS))?.[1];
  return (bracketed ?? mailbox).trim();
}

const addressesIn = (list: string) => splitMailboxes(list).flatMap((mailbox) => addressOf(mailbox.trim()) || []);

export function mailContent({ path, query }: Address): Content {
  const named = (wanted: RegExp) => query.flatMap(({ name, value }) => (wanted.test(name) ? addressesIn(value) : []));
  return { kind: 'mail', recipients: addressesIn(decodeUtf8(path)).concat(named(/^to$/i)), copies: named(/^b?cc$/i) };
}

const domainOf = (address: string) => /@\s*([\p{L}\p{N}\p{M}.-]+)[^@]*$/u.exec(address.slice(-LONGEST_ADDRESS))?.[1];

/** Each domain that the mail goes to, once and as written: recipients first, then copies. Empty for other links. */
export function recipientDomains({ content }: Address): string[] {
  if (content?.kind !== 'mail') return [];
  return [...new Set(content.recipients.concat(content.copies).flatMap((address) => domainOf(address) ?? []))];
}
