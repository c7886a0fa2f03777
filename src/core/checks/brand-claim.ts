import type { Claim, Form } from '../claim.ts';
import { singleEdit } from '../names/edit-distance.ts';
import { keyOf } from '../names/tokens.ts';
import { mayAsk, readWording } from '../names/wording.ts';
import { LONGEST_HOST } from '../names/words.ts';
import type { Address } from '../report.ts';
import {
  LONGEST_BRAND,
  type Mention,
  mayAskInPath,
  mentionAsSite,
  mentionsInHost,
  mentionsInPath,
  mentionsInText,
} from '../sites/brands.ts';
import { displayedDomain, type References } from '../sites/references.ts';
import { registeredDomain } from '../url/host.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { TextSubject } from './subject.ts';

export function claimOf({ place, written, brands, marks }: Mention, form: Form = 'name'): Claim {
  const brand = written.slice(0, LONGEST_BRAND);
  const reference = displayedDomain(brands[0]);
  const where = place === 'site' || place === 'subdomain' || place === 'path' ? place : 'text';
  return {
    parties: brands,
    place,
    form,
    fact: { id: 'brand-claim', brand, place: where, goes: 'elsewhere', reference, marks },
  };
}

/** `paypal.cm`. Countries' suffixes differ by one letter, and `.co` is a company's second home as often as a slip. */
const hasMistypedSuffix = ({ site, suffix }: Address, { brands }: Mention) =>
  brands.some(
    (brand) =>
      (brand.source === 'protect' || (brand.source === 'list' && brand.suffix === 'com' && suffix !== 'co')) &&
      singleEdit(brand.suffix, suffix ?? '') !== null,
  ) && registeredDomain(site ?? '') !== null;

/** "PayPal Resolution Centre" on `paypal.cyou`; but "Amazon Science" on `amazon.science` only reads the address out. */
function repeatsName({ suffix }: Address, { written, brands }: Mention, text: string, references: References): boolean {
  if (keyOf(text).includes(keyOf(written + suffix)) && readWording(suffix ?? '').otherWords > 0) return false;
  return mentionsInText(text, references).all.some((one) => one.brands.some(({ name }) => name === brands[0].name));
}

/** The brands that the link names together with an ask, wherever each of the two stands. */
function mentionsWithAsk(address: Address, text: string, references: References): Mention[] {
  const path = decodeUtf8(address.path.slice(0, LONGEST_HOST));
  const isSuspect = address.isIp || mayAsk(text);
  if (!isSuspect && !mayAskInPath(path)) return [];
  // No honest "Sign in with Google" leads to a form or a bare IP address, and neither publishes articles.
  const isBare = address.isIp || address.isOpenHost;
  const inText = mentionsInText(text, references, !isBare);
  const inPath = mentionsInPath(path, references, inText.isTitle, address.isIp || (isBare && !address.isTenant));
  if (inPath.isArticle && inText.isTitle) return [];
  const asks = address.isIp || inPath.asks;
  const inAddress = asks || inText.asks ? [...mentionsInHost(address, references), ...inPath.all] : [];
  return [...inText.withAsk, ...(asks ? inText.alone : []), ...inAddress];
}

/** "Sign in to PayPal", `/paypal/login.php`. A brand's name alone is ordinary, and so is an ask alone. */
export function brandClaim({ route: { destination }, text: label, named, page, references }: TextSubject): Claim[] {
  // Most links stay on their page's site, where no name is a false claim, so they are not read for one.
  if (destination?.site && destination.site === page?.site && !destination.isOpenHost) return [];
  // A text that is only an address is compared as one, by text-mismatch.
  const text = named && (named.form === 'mail' || (!named.around && !named.mayBeProse)) ? '' : label;
  if (!destination?.host) {
    const isMail = destination?.content?.kind === 'mail';
    const inText = isMail || mayAsk(text) ? mentionsInText(text, references) : null;
    return inText ? [...inText.withAsk, ...(isMail ? inText.alone : [])].map((one) => claimOf(one)) : [];
  }
  const claims = mentionsWithAsk(destination, text, references).map((one) => claimOf(one));
  const asSite = mentionAsSite(destination, references);
  if (asSite && hasMistypedSuffix(destination, asSite)) return [claimOf(asSite, 'likeness'), ...claims];
  return asSite && repeatsName(destination, asSite, text, references) ? [claimOf(asSite), ...claims] : claims;
}
