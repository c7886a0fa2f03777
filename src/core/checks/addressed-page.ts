import type { FoundClaim } from '../claims/evidence.ts';
import { costsNothing } from '../sites/owner.ts';
import { base64Bytes } from '../unwrap/steps.ts';
import type { PageSubject } from './subject.ts';

/** Kits mark where the address goes with `$` or `*`. */
const isMailAddress = (text: string | null | undefined) => /^[$*]?[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+$/.test(text ?? '');

/** So much of the end of the path, and so many parameters, are looked at. */
const LONGEST_PATH = 512;
const MOST_PARAMETERS = 16;
/** Base64 has four characters for three bytes, so a kit's marker before the address shifts it in one of four ways. */
const SHIFTS = [0, 1, 2, 3];

function hidesMailAddress(text: string): boolean {
  const encoded = /(?:^|[^\w+-])([\w+-]{12,200})={0,2}$/.exec(text.slice(-LONGEST_PATH))?.[1] ?? '';
  return SHIFTS.some((shift) => {
    const bytes = base64Bytes(encoded.slice(shift)) ?? [];
    return /[\w.+-]{2}(?:@|%40)[\w-]{2,}(?:\.[\w-]+)*\.[a-z]{2,}$/i.test(String.fromCharCode(...bytes));
  });
}

/**
 * `login.html#anna@example.org`: a scam's page reads its victim's address from the link, to look as if it knew them.
 * Honest sign-ins take one too, but in plain letters, as a named parameter of a program on their own site.
 */
export function addressedPage({ address }: PageSubject): FoundClaim[] {
  const { fragment, query } = address;
  const path = address.path.slice(-LONGEST_PATH);
  const isUnlikeProgram = costsNothing(address) || /\.html?$/.test(path);
  const isPlain =
    isMailAddress(fragment) ||
    isMailAddress(/\/([$*][^/]+)$/.exec(path)?.[1]) ||
    query.some(({ name, value }) => isMailAddress(name) || (isUnlikeProgram && isMailAddress(value)));
  const parameters = query.slice(0, MOST_PARAMETERS).flatMap(({ name, value }) => [name, value]);
  const isEncoded = !isPlain && [fragment ?? '', ...path.split('/'), ...parameters].some(hidesMailAddress);
  if (!isPlain && !isEncoded) return [];
  const observation = { id: 'addressed-page' as const, isEncoded, reference: null, marks: [] };
  return [{ parties: [], place: 'page', form: 'misplaced', isHint: true, observation }];
}
