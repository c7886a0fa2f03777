import type { SiteAsUser } from '../finding.ts';
import { isClassic, isFamiliar } from '../names/suffixes.ts';
import { isWeb, passwordOf, readableUserinfo } from '../names/userinfo.ts';
import { compoundsOf, wordsOf } from '../names/words.ts';
import type { Address } from '../report.ts';
import type { Reference } from '../sites/listed.ts';
import { isMailboxProvider } from '../sites/mail.ts';
import { hostNamed, sameOwner } from '../sites/owner.ts';
import { belongsTo, displayedDomain, type References } from '../sites/references.ts';
import { sitesSpeltOut } from '../sites/spelt-out.ts';
import type { AddressSubject } from './subject.ts';

interface Hit {
  bait: string;
  site: string;
  source: Reference['source'] | null;
}

const namePattern = () => /@?[\p{L}\p{N}\p{M}._-]+/gu;
const MOST_NAMES = 32;

function referenceIn(name: string, address: Address, references: References): Hit | null {
  const words = wordsOf(name);
  const hit = sitesSpeltOut(words, compoundsOf(words), references).find(
    ({ reference, isDotted }) => (isDotted || reference.kind === 'distinctive') && !belongsTo(address, reference),
  );
  return hit
    ? { bait: name.slice(0, words[hit.last]?.end), site: displayedDomain(hit.reference), source: hit.reference.source }
    : null;
}

/** `anna.de` is a site, but `jan.de.vries` and `user.name` are not. */
function anySiteIn(name: string, address: Address, mayBePerson: boolean): Hit | null {
  const isWww = name.startsWith('www.');
  for (const { end } of wordsOf(name).slice(0, 12).reverse()) {
    const bait = name.slice(0, end);
    const host = hostNamed(bait);
    if (!host?.suffix || !host.siteUnicode) continue;
    const isEnd = name[end] !== '.' || !/[a-z]/.test(name.slice(end)) || name.split('.').length > 3;
    if (!isWww && !isClassic(host.suffix) && (mayBePerson || !isEnd || !isFamiliar(host.suffix))) continue;
    return sameOwner(host, address) || host.hostKey === address.hostKey
      ? null
      : { bait, site: host.siteUnicode, source: null };
  }
  return null;
}

function siteIn(part: string, address: Address, references: References): Hit | null {
  const text = readableUserinfo(part);
  // `jane.li` is a person when she logs in to a shell, or when her e-mail address goes on.
  const mayBePerson = /^(?:ssh|sftp|git\+ssh|smb)$/.test(address.scheme) || /^[\w.+-]+@[a-z\d-]+\.[a-z.]+$/.test(text);
  for (const written of (text.match(namePattern()) ?? []).filter((name) => /[.-]/.test(name)).slice(0, MOST_NAMES)) {
    const name = written.replace(/^[@._-]+/, '');
    // Many servers take an e-mail address as the user name, and anonymous FTP takes one as the password.
    const isMail = written.startsWith('@') && !name.startsWith('www.');
    if (isMail && (!isWeb(address) || isMailboxProvider(name))) continue;
    const hit = referenceIn(name, address, references) ?? (isMail ? null : anySiteIn(name, address, mayBePerson));
    if (hit && !(isMail && hit.source !== 'list')) return hit;
  }
  return null;
}

/** `http://www.spiegel.de@ein-server.de`: what stands before an @ is only a user name and a password. */
export function siteAsUser({ address, references }: AddressSubject): SiteAsUser | null {
  const { user } = address;
  const inUser = user && siteIn(user, address, references);
  if (inUser) {
    const bait = inUser.bait.slice(-253);
    const start = user.toLowerCase().indexOf(bait);
    const range = start < 0 ? { start: 0, end: user.length } : { start, end: start + bait.length };
    return { id: 'site-as-user', bait, reference: inUser.site, marks: [{ part: 'user', ...range }] };
  }
  const password = passwordOf(address);
  const inPassword = password && siteIn(password, address, references);
  if (!inPassword) return null;
  // An unknown name could be somebody's real password.
  return { id: 'site-as-user', bait: null, reference: inPassword.source ? inPassword.site : null, marks: [] };
}
