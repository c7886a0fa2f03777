import type { Credentials } from '../finding.ts';
import type { AddressSubject } from '../reading/subject.ts';
import { asMeant, isWeb, passwordOf } from '../reading/userinfo.ts';
import { spansOf, wordsOf } from '../reading/words.ts';

const LONGEST_USER = 100;

/** `ftp://anonymous@…`: a user name or password, which is rarely needed and easily taken for the site. */
export function credentials({ address, references }: AddressSubject): Credentials | null {
  const { user } = address;
  if (!user && !passwordOf(address)) return null;
  const name = asMeant(user ?? '');
  const isBrand = (shape: string) => references.imitatedBy(address, shape)?.kind === 'distinctive';
  const misleads = () =>
    (user?.length ?? 0) > LONGEST_USER ||
    /\/|^\d+(?:\.\d+){3}$/.test(name) ||
    spansOf(wordsOf(name.split('@')[0] ?? '')).some(({ shape }) => isBrand(shape));
  const isMisleading = isWeb(address) && misleads();
  const marks = isMisleading && user ? [{ part: 'user' as const, start: 0, end: user.length }] : [];
  return { id: 'credentials', isMisleading, reference: null, marks };
}
