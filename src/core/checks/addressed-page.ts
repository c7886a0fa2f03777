import type { Claim } from '../claim.ts';
import type { PageSubject } from './subject.ts';

const isMailAddress = (text: string | null | undefined) => /^[$*]?[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+$/.test(text ?? '');

/**
 * `login.html#anna@example.org`: a scam's page reads its victim's address from the link, to look as if it knew them.
 * Honest sign-ins take one too, but as a named parameter of a program on their own site.
 */
export function addressedPage({ address }: PageSubject): Claim[] {
  const { fragment, path, query, isOpenHost } = address;
  const isStatic = isOpenHost || /\.html?$/.test(path);
  const isAddressed =
    isMailAddress(fragment) ||
    isMailAddress(/\/([$*][^/]+)$/.exec(path.slice(-256))?.[1]) ||
    query.some(({ name, value }) => isMailAddress(name) || (isStatic && isMailAddress(value)));
  const fact = { id: 'addressed-page' as const, reference: null, marks: [] };
  return isAddressed ? [{ parties: [], place: 'page', form: 'mention', fact }] : [];
}
