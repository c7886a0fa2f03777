import type { ClaimPlace } from '../claim.ts';
import type { FoundClaim, SignedName } from '../claims/evidence.ts';
import type { Mark } from '../finding.ts';
import { LONGEST_HOST } from '../names/words.ts';
import type { Address } from '../report.ts';
import { LONGEST_BRAND, mentionsAmongWords, mentionsInPath, slugStart } from '../sites/brands.ts';
import type { Reference } from '../sites/listed.ts';
import { costsNothing, identityOf } from '../sites/owner.ts';
import { referenceTo } from '../sites/protected.ts';
import { displayedDomain, isWellKnown, type References } from '../sites/references.ts';
import { givesSiteName, isPictureFile, type Label, readWordedSigns, type WordedSigns } from '../sites/signs.ts';
import { addressOf, publisherAt, stockPagesLike } from '../sites/stock-pages.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { PageSubject } from './subject.ts';

/** One name in one sign, before it is compared with the other signs. */
interface Naming extends Omit<SignedName, 'agreeing' | 'plainSigns' | 'hasOtherHolder' | 'page'> {
  written: string;
  /** Set for a name in the page's address. */
  inAddress?: { place: ClaimPlace; marks: Mark[] };
}

const BARE = {
  otherWords: 0,
  saysNothingElse: true,
  asks: false,
  isMethod: false,
  isInList: false,
  isFileName: false,
  isSiteName: false,
};

const organisationOf = ({ owner, domain }: Reference) => owner ?? domain;
const overlap = (some: Reference[], others: Reference[]) =>
  some.some((one) => others.some((other) => organisationOf(one) === organisationOf(other)));

/** "Sign in with Google" names a way into another site, but "Review document with DocuSign" names the site. */
const DOCUMENT = /do[ck]ument|file|datei|fichier|archivo|pdf/i;

/** The picture of a button such as "Sign in with Google". */
const BUTTON = /btn|button|badge/i;
const OWN_ICON = /icon|logo|\.ico$/i;

/** A label is about its first name, and a well-known one goes before a business's, which may be there by chance. */
function namingsIn(sign: Naming['sign'], labels: Label[], address: Address | null): Naming[] {
  return labels.flatMap((label) => {
    const { text, names, otherWords, asks } = label;
    const wellKnown = names.filter(({ owners }) => owners.some(isWellKnown));
    const [first] = wellKnown.length ? wellKnown : names;
    if (!first) return [];
    return {
      ...BARE,
      sign,
      written: first.written,
      brands: first.owners,
      otherWords,
      asks,
      saysNothingElse: labels.every((each) => each.otherWords === 0),
      isMethod: first.isMethod && !DOCUMENT.test(text),
      isInList: wellKnown.some(({ owners }) => !overlap(owners, first.owners)),
      isSiteName: address !== null && givesSiteName(label, address),
    };
  });
}

function namingsAt(sign: 'icon' | 'links', addresses: (Address | null)[], references: References): Naming[] {
  const brands = new Set(addresses.flatMap((address) => (address && publisherAt(address, references)) ?? []));
  return [...brands].map((brand) => ({ ...BARE, sign, written: displayedDomain(brand), brands: [brand] }));
}

/** A site on no list, which the page calls itself by and takes its icon or legal links from. */
function unlistedNamings({ address, signs, references }: PageSubject, sources: (Address | null)[]): Naming[] {
  const others = new Map(
    sources.flatMap((source) => (source && source.site !== address.site ? [[source.site, source]] : [])),
  );
  return [...others.values()].flatMap((source) => {
    const brand = source.isOpenHost || publisherAt(source, references) ? null : referenceTo(source, 'text');
    if (!brand) return [];
    return (['title', 'logo'] as const).flatMap((sign) => {
      const label = signs[sign].find((each) => givesSiteName(each, source));
      return label
        ? [sign, 'links' as const].map((each) => ({
            ...BARE,
            sign: each,
            written: displayedDomain(brand),
            brands: [brand],
          }))
        : [];
    });
  });
}

function namingsInAddress(address: Address, path: string, references: References): Naming[] {
  const mentions = [...mentionsAmongWords(address, references), ...mentionsInPath(path, references, false, false).all];
  return mentions.map(({ written, brands, place, marks }) => ({
    ...BARE,
    sign: 'address',
    written,
    brands,
    inAddress: { place, marks },
  }));
}

function stockNamings({ address, asking: { title = '', heading = '', icon }, signs }: PageSubject): Naming[] {
  return stockPagesLike(title, heading, [address.href, icon]).flatMap(({ brand, owner, parts }) => {
    // Most of these pages are titled just "Sign in".
    const hasBareTitle =
      !parts.includes('title') && signs.title.every(({ names, otherWords }) => !names.length && !otherWords);
    const stock = hasBareTitle ? [...parts, 'title' as const] : parts;
    return { ...BARE, sign: 'stock' as const, written: brand, brands: [owner], stock };
  });
}

/** These show the organisation itself. A link, an address or a stock phrase only points to it. */
const isPlain = ({ sign, otherWords, isMethod, isInList }: Naming) =>
  !/links|address|stock/.test(sign) && otherWords === 0 && !isMethod && !isInList;

const signsOf = (namings: Naming[]) => [...new Set(namings.map(({ sign }) => sign))];

function withAgreement(naming: Naming, all: Naming[], signs: WordedSigns, page: SignedName['page']): SignedName {
  const same = all.filter(({ brands }) => overlap(brands, naming.brands));
  return {
    ...naming,
    isMethod: naming.isMethod || (naming.sign !== 'title' && same.some(({ isMethod }) => isMethod)),
    isSiteName: same.some(({ isSiteName }) => isSiteName),
    agreeing: signsOf(same.filter((other) => other === naming || !(other.isMethod || other.isInList))),
    plainSigns: signsOf(same.filter(isPlain)).length,
    hasOtherHolder: signs.copyright.some(
      ({ names, otherWords }) =>
        (otherWords > 0 || names.length > 0) && !names.some(({ owners }) => overlap(owners, naming.brands)),
    ),
    page,
  };
}

/** "Acme Bank | Visa" is true on either's site. */
const everyoneIn = ({ title, logo, copyright }: WordedSigns) =>
  [...title, ...logo, ...copyright].flatMap(({ names }) => names.flatMap(({ owners }) => owners));

const hintOf = (signedName: SignedName, everyone: Reference[]) => ({
  parties: [...new Set([...signedName.brands, ...everyone])],
  form: 'name' as const,
  isHint: true as const,
  evidence: { signedName },
});

const namesOf = ({ written, brands: [brand], inAddress }: Naming) => ({
  brand: written.slice(0, LONGEST_BRAND),
  reference: brand ? displayedDomain(brand) : '',
  marks: inAddress?.marks ?? [],
});

/** The title "PayPal", its logo, or `/paypal/` in the path: ordinary on a link, and telling above a password field. */
export function pageClaim(subject: PageSubject): FoundClaim[] {
  const { address, asking, signs, ownSigns, references } = subject;
  const path = decodeUtf8(address.path.slice(0, LONGEST_HOST));
  const icon = addressOf(asking.icon);
  const links = asking.links?.map(addressOf) ?? [];
  const isFileName = isPictureFile(asking.logo);
  const all = [
    ...namingsIn('title', signs.title, address),
    ...namingsIn('logo', signs.logo, address).map((naming) => ({
      ...naming,
      isFileName,
      isMethod: naming.isMethod || BUTTON.test(asking.logo ?? ''),
    })),
    ...namingsIn('heading', signs.heading, address),
    ...namingsIn('copyright', signs.copyright, address),
    ...stockNamings(subject),
    ...namingsInAddress(address, path, references),
    // Anyone may use a picture that somebody uploaded to the brand's host, so that counts like a name among other words.
    ...namingsAt('icon', [icon], references).map((naming) => ({
      ...naming,
      otherWords: Number(!OWN_ICON.test(icon?.path ?? '')),
    })),
    ...namingsAt('links', links, references),
    ...unlistedNamings(subject, [icon, ...links]),
  ];
  const page = {
    ownSigns,
    titleSaysMore: signs.title.some(({ otherWords }) => otherWords > 0),
    hasSlug: slugStart(path, false) < path.length,
    linkedHosts: new Set(links.map((link) => link?.hostKey)).size,
    linkedOwners: new Set(links.map((link) => link && identityOf(link))).size,
    costsNothing: costsNothing(address),
    isThrowaway: costsNothing(address) && !address.isOpenHost,
    siteName: address.site?.split('.', 1)[0] ?? '',
    suffix: address.suffix,
  };
  const everyone = everyoneIn(signs);
  return all.map((naming) => ({
    ...hintOf(withAgreement(naming, all, signs, page), naming.inAddress ? [] : everyone),
    place: naming.sign === 'address' ? (naming.inAddress?.place ?? 'host') : naming.sign,
    observation: {
      id: 'page-claim',
      place: naming.sign,
      isUnlisted: naming.brands[0]?.source === 'text',
      ...namesOf(naming),
    },
  }));
}

/** A link's text such as "Open in DocuSign", read like a title: it says whose page the link will open. */
export function titleClaims(text: string, references: References): FoundClaim[] {
  const signs = readWordedSigns({ title: text }, references);
  const all = namingsIn('title', signs.title, null);
  const page = {
    ownSigns: 0,
    titleSaysMore: false,
    hasSlug: false,
    linkedHosts: 0,
    linkedOwners: 0,
    costsNothing: false,
    isThrowaway: false,
    siteName: '',
    suffix: null,
  };
  return all.map((naming) => ({
    ...hintOf(
      { ...withAgreement(naming, all, signs, page), isButton: naming.written === text.trim() },
      everyoneIn(signs),
    ),
    place: 'text',
    observation: { id: 'brand-claim', place: 'text', ...namesOf(naming) },
  }));
}
