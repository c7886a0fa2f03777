import type { Claim, Party } from '../claim.ts';
import { isWeb, passwordOf, readableUserinfo } from '../names/userinfo.ts';
import { compoundsOf, wordsOf } from '../names/words.ts';
import type { AddressSubject } from './subject.ts';

const LONGEST_USER = 100;

/** `ftp://anonymous@…`: a user name or password, which is rarely needed and easily taken for the site. */
export function credentials({ address, references }: AddressSubject): Claim[] {
  const user = address.user ?? '';
  if (!user && !passwordOf(address)) return [];
  function claim(parties: Party[], isMisleading: boolean): Claim {
    const marks = isMisleading ? [{ part: 'user' as const, start: 0, end: user.length }] : [];
    const fact = { id: 'credentials' as const, isMisleading, reference: null, marks };
    return { parties, place: 'user', form: isMisleading ? 'likeness' : 'aside', fact };
  }
  if (!isWeb(address)) return [claim([], false)];
  const name = readableUserinfo(user);
  if (user.length > LONGEST_USER || /\/|^\d+(?:\.\d+){3}$/.test(name)) return [claim([], true)];
  const brands = compoundsOf(wordsOf(name.split('@')[0] ?? ''))
    .map(({ skeleton }) => references.bearersOf(skeleton, address))
    .filter(([first]) => first?.kind === 'distinctive');
  return [...brands.map((parties) => claim(parties, true)), claim([], false)];
}
