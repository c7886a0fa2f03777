import type { Claim } from '../claim.ts';
import type { PageClaim } from '../finding.ts';
import { isThrowaway } from '../names/suffixes.ts';
import { LONGEST_HOST } from '../names/words.ts';
import { LONGEST_BRAND, type Mention, mentionsAmongWords, mentionsInPath, slugStart } from '../sites/brands.ts';
import { displayedDomain, isGuarded } from '../sites/references.ts';
import { isPlain, mentionsInTitle, namesItself, readTitle } from '../sites/title.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { PageSubject } from './subject.ts';

/** Resellers and fans put more words beside a brand than scams do, but seldom on an address that costs nothing. */
const MOST_OTHER_WORDS_IF_THROWAWAY = 2;
/** A shop's titles name the brands that it sells. */
const SHOP_SUFFIX = /^(?:shop|store|myshopify\.com)$/;

const claimIn =
  (where: PageClaim['place']) =>
  ({ place, written, brands, marks }: Mention): Claim => ({
    parties: brands,
    place,
    form: 'mention',
    fact: {
      id: 'page-claim',
      brand: written.slice(0, LONGEST_BRAND),
      place: where,
      reference: displayedDomain(brands[0]),
      marks,
    },
  });

/** The title "PayPal", or `/paypal/` in the path: too little to warn about a link, and telling above a password field. */
export function pageClaim({ address, asking, references }: PageSubject): Claim[] {
  const title = readTitle(asking.title ?? '', references);
  const path = decodeUtf8(address.path.slice(0, LONGEST_HOST));
  const isArticle = slugStart(path, false) < path.length && !isPlain(title);
  if (isArticle || namesItself(title, address)) return [];
  const suffix = address.suffix ?? '';
  const isCheap = address.isIp || address.isOpenHost || isThrowaway(suffix);
  const mostOtherWords = isCheap && !SHOP_SUFFIX.test(suffix) ? MOST_OTHER_WORDS_IF_THROWAWAY : 0;
  const inPath = mentionsInPath(path, references, false, false).all;
  const inAddress = [...mentionsAmongWords(address, references), ...inPath];
  return [
    ...mentionsInTitle(title, 'title', mostOtherWords).map(claimIn('title')),
    ...inAddress.filter(({ brands }) => brands.some(isGuarded)).map(claimIn('address')),
  ];
}
