// Finds every name that an open page gives, sign by sign. checks/page-claim.ts then compares them.
import type { ClaimPlace } from '../claim.ts';
import type { Mark } from '../finding.ts';
import { LONGEST_HOST } from '../names/words.ts';
import type { Address, Asking } from '../report.ts';
import { mentionsAmongWords, mentionsInPath } from '../sites/brands.ts';
import type { Reference } from '../sites/listed.ts';
import { referenceTo } from '../sites/protected.ts';
import { displayedDomain, isWellKnown, type References } from '../sites/references.ts';
import { givesSiteName, isPictureFile, type Label, type WordedSigns } from '../sites/signs.ts';
import { publisherAt, stockPagesLike } from '../sites/stock-pages.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { SignedName } from './evidence.ts';

/** An open page that asks for a secret, with its signs read. */
export interface SignedPage {
  address: Address;
  asking: Asking;
  signs: WordedSigns;
  icon: Address | null;
  links: Address[];
  references: References;
}

/** One name in one sign, before it is compared with the other signs. */
export interface Naming extends Omit<SignedName, 'agreeing' | 'plainSigns' | 'hasOtherHolder' | 'page'> {
  written: string;
  place: ClaimPlace;
  marks: Mark[];
}

/** A name with nothing beside it. */
const bare = (sign: Naming['sign'], written: string, brands: Reference[]): Naming => ({
  sign,
  written,
  brands,
  place: sign === 'address' ? 'host' : sign,
  marks: [],
  otherWords: 0,
  saysNothingElse: true,
  asks: false,
  isMethod: false,
  isInList: false,
  isSiteName: false,
});

const organisationOf = ({ owner, domain }: Reference) => owner ?? domain;

export const shareOrganisation = (some: Reference[], others: Reference[]) =>
  some.some((one) => others.some((other) => organisationOf(one) === organisationOf(other)));

/** "Sign in with Google" names a way into another site, but "Review document with DocuSign" names the site. */
const DOCUMENT = /do[ck]ument|file|datei|fichier|archivo|pdf/i;

/** A label is about its first name. A well-known one goes before a business's, which may be there by chance. */
export function namingsInLabels(sign: Naming['sign'], labels: Label[], address: Address | null): Naming[] {
  return labels.flatMap((label) => {
    const { text, names, otherWords, asks } = label;
    const wellKnown = names.filter(({ owners }) => owners.some(isWellKnown));
    const [first] = wellKnown.length ? wellKnown : names;
    if (!first) return [];
    return {
      ...bare(sign, first.written, first.owners),
      otherWords,
      asks,
      saysNothingElse: labels.every((each) => each.otherWords === 0),
      isMethod: first.isMethod && !DOCUMENT.test(text),
      isInList: wellKnown.some(({ owners }) => !shareOrganisation(owners, first.owners)),
      isSiteName: address !== null && givesSiteName(label, address),
    };
  });
}

/** The picture of a button such as "Sign in with Google". */
const BUTTON = /btn|button|badge/i;

const inLogo = ({ signs, address, asking: { logo = '' } }: SignedPage): Naming[] =>
  namingsInLabels('logo', signs.logo, address).map((naming) => ({
    ...naming,
    isFileName: isPictureFile(logo),
    isMethod: naming.isMethod || BUTTON.test(logo),
  }));

function inStockPage({ address, asking: { title = '', heading = '' }, icon, signs }: SignedPage): Naming[] {
  // Most of these pages are titled just "Sign in", so a title that says nothing of its own is as good as theirs.
  const isBareTitle = signs.title.every(({ names, otherWords }) => !names.length && !otherWords);
  return stockPagesLike(title, heading, icon ? [address, icon] : [address]).map(({ brand, owner, parts }) => ({
    ...bare('stock', brand, [owner]),
    stock: isBareTitle && !parts.includes('title') ? [...parts, 'title'] : parts,
  }));
}

function inAddress({ address, references }: SignedPage): Naming[] {
  const path = decodeUtf8(address.path.slice(0, LONGEST_HOST));
  const mentions = [...mentionsAmongWords(address, references), ...mentionsInPath(path, references, false, false).all];
  return mentions.map(({ written, brands, place, marks }) => ({ ...bare('address', written, brands), place, marks }));
}

const byDomain = (sign: Naming['sign'], brand: Reference) => bare(sign, displayedDomain(brand), [brand]);

/** Any other picture on a brand's host may be a user's upload, so it counts only like a name among other words. */
const OWN_ICON = /icon|logo|\.ico$/i;

function inIcon({ icon, references }: SignedPage): Naming[] {
  const brand = icon && publisherAt(icon, references);
  return brand ? [{ ...byDomain('icon', brand), otherWords: OWN_ICON.test(icon.path) ? 0 : 1 }] : [];
}

const inLinks = ({ links, references }: SignedPage): Naming[] =>
  [...new Set(links.flatMap((link) => publisherAt(link, references) ?? []))].map((brand) => byDomain('links', brand));

/** A site on no list, whose name the page gives as its title or logo, and from which it takes its icon or legal links. */
function ofUnlistedSites({ address, signs, icon, links, references }: SignedPage): Naming[] {
  const bySite = new Map([...(icon ? [icon] : []), ...links].map((source) => [source.site, source]));
  return [...bySite.values()].flatMap((source) => {
    const isUnlisted = source.site !== address.site && !source.isOpenHost && !publisherAt(source, references);
    const brand = isUnlisted ? referenceTo(source, 'text') : null;
    const sign = (['title', 'logo'] as const).find((each) => signs[each].some((label) => givesSiteName(label, source)));
    return brand && sign ? [byDomain(sign, brand), byDomain(source === icon ? 'icon' : 'links', brand)] : [];
  });
}

/** The signs that a visitor would see first come first, since the first of several false claims is reported. */
export function namingsOn(page: SignedPage): Naming[] {
  const { signs, address } = page;
  return [
    ...namingsInLabels('title', signs.title, address),
    ...inLogo(page),
    ...namingsInLabels('heading', signs.heading, address),
    ...namingsInLabels('copyright', signs.copyright, address),
    ...[inStockPage, inAddress, inIcon, inLinks, ofUnlistedSites].flatMap((read) => read(page)),
  ];
}
