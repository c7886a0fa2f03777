import type { Party } from '../claim.ts';
import type { FoundClaim, UserName } from '../claims/evidence.ts';
import { isClassic, readsAsSuffix } from '../names/suffixes.ts';
import { isWeb, passwordOf, readableUserinfo } from '../names/userinfo.ts';
import { compoundsOf, wordsOf } from '../names/words.ts';
import { hostNamed, isMailboxProvider } from '../sites/owner.ts';
import { displayedDomain, type References } from '../sites/references.ts';
import { sitesSpeltOut } from '../sites/spelt-out.ts';
import { LONGEST_DOMAIN } from '../url/host.ts';
import type { AddressSubject } from './subject.ts';

interface Hit {
  bait: string;
  party: Party;
  userName: UserName;
}

const namePattern = () => /@?[\p{L}\p{N}\p{M}._-]+/gu;
const MOST_NAMES = 32;

/** A name is read up to this many dots and hyphens. */
const MOST_WORDS = 12;
/** With more labels than this, a name is no person's. */
const MOST_LABELS_OF_PERSON = 3;

function referencesIn(name: string, references: References, mail?: UserName['mail']): Hit[] {
  const words = wordsOf(name);
  return sitesSpeltOut(words, compoundsOf(words), references).map(({ reference, last, isDotted }) => ({
    bait: name.slice(0, words[last]?.end),
    party: reference,
    userName: { reference, isDotted, mayBePerson: false, ...(mail && { mail }) },
  }));
}

/** Every start of the name that reads as a site, the longest first: `anna.de`, but not `jan.de.vries` or `user.name`. */
function anySitesIn(name: string, references: References, isWherePeopleSignIn: boolean): Hit[] {
  return wordsOf(name)
    .slice(0, MOST_WORDS)
    .reverse()
    .flatMap(({ end }) => {
      const bait = name.slice(0, end);
      const host = hostNamed(bait);
      if (!host?.suffix) return [];
      const isCertain = name.startsWith('www.') || isClassic(host.suffix);
      const isEnd =
        name[end] !== '.' || !/[a-z]/.test(name.slice(end)) || name.split('.').length > MOST_LABELS_OF_PERSON;
      if (!isCertain && !(isEnd && readsAsSuffix(host.suffix))) return [];
      const userName = { isDotted: true, mayBePerson: isWherePeopleSignIn && !isCertain };
      return { bait, party: references.partyAt(host), userName };
    });
}

function sitesIn(part: string | null, { address, references }: AddressSubject): Hit[] {
  if (!part) return [];
  const text = readableUserinfo(part);
  const isWherePeopleSignIn =
    /^(?:ssh|sftp|git\+ssh|smb)$/.test(address.scheme) || /^[\w.+-]+@[a-z\d-]+\.[a-z.]+$/.test(text);
  const names = (text.match(namePattern()) ?? []).filter((name) => /[.-]/.test(name)).slice(0, MOST_NAMES);
  return names.flatMap((written) => {
    const name = written.replace(/^[@._-]+/, '');
    const isMail = written.startsWith('@') && !name.startsWith('www.');
    if (isMail) return referencesIn(name, references, { isOnWeb: isWeb(address), isProvider: isMailboxProvider(name) });
    return [...referencesIn(name, references), ...anySitesIn(name, references, isWherePeopleSignIn)];
  });
}

/** `http://www.spiegel.de@ein-server.de`: what stands before an @ is only a user name and a password. */
export function siteAsUser(subject: AddressSubject): FoundClaim[] {
  const user = subject.address.user ?? '';
  const inUser = sitesIn(user, subject).map(({ bait: whole, party, userName }) => {
    const bait = whole.slice(-LONGEST_DOMAIN);
    const start = user.toLowerCase().indexOf(bait);
    const range = start < 0 ? { start: 0, end: user.length } : { start, end: start + bait.length };
    return { party, userName, bait, reference: displayedDomain(party), marks: [{ part: 'user' as const, ...range }] };
  });
  const inPassword = sitesIn(passwordOf(subject.address), subject).map(({ party, userName }) => {
    // An unknown name could be somebody's real password.
    return { party, userName, bait: null, reference: party.host ? null : displayedDomain(party), marks: [] };
  });
  return [...inUser, ...inPassword].map(({ party, userName, ...fields }) => ({
    parties: [party],
    place: 'user',
    form: 'disguise',
    observation: { id: 'site-as-user', ...fields },
    evidence: { userName },
  }));
}
