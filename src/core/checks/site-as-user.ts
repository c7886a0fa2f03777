import type { Claim, Party } from '../claim.ts';
import { isClassic, isFamiliar } from '../names/suffixes.ts';
import { isWeb, passwordOf, readableUserinfo } from '../names/userinfo.ts';
import { compoundsOf, wordsOf } from '../names/words.ts';
import { hostNamed, isMailboxProvider } from '../sites/owner.ts';
import { displayedDomain, type References } from '../sites/references.ts';
import { sitesSpeltOut } from '../sites/spelt-out.ts';
import type { AddressSubject } from './subject.ts';

interface Hit {
  bait: string;
  party: Party;
}

const namePattern = () => /@?[\p{L}\p{N}\p{M}._-]+/gu;
const MOST_NAMES = 32;

function referencesIn(name: string, references: References): Hit[] {
  const words = wordsOf(name);
  return sitesSpeltOut(words, compoundsOf(words), references)
    .filter(({ reference, isDotted }) => isDotted || reference.kind === 'distinctive')
    .map(({ reference, last }) => ({ bait: name.slice(0, words[last]?.end), party: reference }));
}

/** `anna.de` is a site, but `jan.de.vries` and `user.name` are not. */
function anySiteIn(name: string, references: References, mayBePerson: boolean): Hit[] {
  const isWww = name.startsWith('www.');
  for (const { end } of wordsOf(name).slice(0, 12).reverse()) {
    const bait = name.slice(0, end);
    const host = hostNamed(bait);
    if (!host?.suffix) continue;
    const isEnd = name[end] !== '.' || !/[a-z]/.test(name.slice(end)) || name.split('.').length > 3;
    if (isWww || isClassic(host.suffix) || (!mayBePerson && isEnd && isFamiliar(host.suffix))) {
      return [{ bait, party: references.partyAt(host) }];
    }
  }
  return [];
}

function sitesIn(part: string | null, { address, references }: AddressSubject): Hit[] {
  if (!part) return [];
  const text = readableUserinfo(part);
  // `jane.li` is a person when she logs in to a shell, or when her e-mail address goes on.
  const mayBePerson = /^(?:ssh|sftp|git\+ssh|smb)$/.test(address.scheme) || /^[\w.+-]+@[a-z\d-]+\.[a-z.]+$/.test(text);
  const names = (text.match(namePattern()) ?? []).filter((name) => /[.-]/.test(name)).slice(0, MOST_NAMES);
  return names.flatMap((written) => {
    const name = written.replace(/^[@._-]+/, '');
    // Many servers take an e-mail address as the user name, and anonymous FTP takes one as the password.
    const isMail = written.startsWith('@') && !name.startsWith('www.');
    if (!isMail) return [...referencesIn(name, references), ...anySiteIn(name, references, mayBePerson)];
    if (!isWeb(address) || isMailboxProvider(name)) return [];
    return referencesIn(name, references).filter(({ party }) => party.source === 'list');
  });
}

/** `http://www.spiegel.de@ein-server.de`: what stands before an @ is only a user name and a password. */
export function siteAsUser(subject: AddressSubject): Claim[] {
  const user = subject.address.user ?? '';
  const inUser = sitesIn(user, subject).map(({ bait: whole, party }) => {
    const bait = whole.slice(-253);
    const start = user.toLowerCase().indexOf(bait);
    const range = start < 0 ? { start: 0, end: user.length } : { start, end: start + bait.length };
    return { party, bait, reference: displayedDomain(party), marks: [{ part: 'user' as const, ...range }] };
  });
  const inPassword = sitesIn(passwordOf(subject.address), subject).map(({ party }) => {
    // An unknown name could be somebody's real password.
    return { party, bait: null, reference: party.host ? null : displayedDomain(party), marks: [] };
  });
  return [...inUser, ...inPassword].map(({ party, ...fields }) => ({
    parties: [party],
    place: 'user',
    form: 'disguise',
    fact: { id: 'site-as-user', ...fields },
  }));
}
