import type { Credentials } from '../finding.ts';
import { isWeb, passwordOf, readableUserinfo } from '../names/userinfo.ts';
import { compoundsOf, wordsOf } from '../names/words.ts';
import type { AddressSubject } from './subject.ts';

const LONGEST_USER = 100;

/** `ftp://anonymous@…`: a user name or password, which is rarely needed and easily taken for the site. */
export function credentials({ address, references }: AddressSubject): Credentials | null {
  const { user } = address;
  if (!user && !passwordOf(address)) return null;
  const name = readableUserinfo(user ?? '');
  const isBrand = (skeleton: string) => references.imitatedBy(address, skeleton)?.kind === 'distinctive';
  const misleads = () =>
    (user?.length ?? 0) > LONGEST_USER ||
    /\/|^\d+(?:\.\d+){3}$/.test(name) ||
    compoundsOf(wordsOf(name.split('@')[0] ?? '')).some(({ skeleton }) => isBrand(skeleton));
  const isMisleading = isWeb(address) && misleads();
  const marks = isMisleading && user ? [{ part: 'user' as const, start: 0, end: user.length }] : [];
  return { id: 'credentials', isMisleading, reference: null, marks };
}
