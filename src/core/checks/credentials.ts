import type { Party } from '../claim.ts';
import type { FoundClaim } from '../claims/evidence.ts';
import { isWeb, passwordOf, readableUserinfo } from '../names/userinfo.ts';
import { compoundsOf, wordsOf } from '../names/words.ts';
import type { AddressSubject } from './subject.ts';

/** A longer user name pushes the host out of view. */
const LONGEST_USER = 100;

/** `ftp://anonymous@…`: a user name or password, which is rarely needed and easily taken for the site. */
export function credentials({ address, references }: AddressSubject): FoundClaim[] {
  const user = address.user ?? '';
  if (!user && !passwordOf(address)) return [];
  function claim(parties: Party[], isMisleading: boolean): FoundClaim {
    const marks = isMisleading ? [{ part: 'user' as const, start: 0, end: user.length }] : [];
    const observation = { id: 'credentials' as const, isMisleading, reference: null, marks };
    return { parties, place: 'user', form: isMisleading ? 'likeness' : 'remark', observation };
  }
  if (!isWeb(address)) return [claim([], false)];
  const name = readableUserinfo(user);
  if (user.length > LONGEST_USER || /\/|^\d+(?:\.\d+){3}$/.test(name)) return [claim([], true)];
  const named = compoundsOf(wordsOf(name.split('@')[0] ?? '')).flatMap(({ skeleton }) => {
    const parties = references.bearersOf(skeleton, address);
    const [reference] = parties;
    if (!reference) return [];
    return { ...claim(parties, true), evidence: { userName: { reference, isDotted: false, mayBePerson: false } } };
  });
  return [...named, claim([], false)];
}
