import type { FoundClaim, SignedName } from '../claims/evidence.ts';
import { type Naming, namingsInLabels, namingsOn, shareOrganisation } from '../claims/namings.ts';
import { LONGEST_HOST } from '../names/words.ts';
import { LONGEST_BRAND, slugStart } from '../sites/brands.ts';
import { costsNothing, identityOf } from '../sites/owner.ts';
import { displayedDomain, type References } from '../sites/references.ts';
import { readWordedSigns, type WordedSigns } from '../sites/signs.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { PageSubject } from './subject.ts';

/** Whether the sign shows the organisation itself. A link, an address or stock wording only points to it. */
const isPlain = ({ sign, otherWords, isMethod, isInList }: Naming) =>
  sign !== 'links' && sign !== 'address' && sign !== 'stock' && otherWords === 0 && !isMethod && !isInList;

const signsOf = (namings: Naming[]) => [...new Set(namings.map(({ sign }) => sign))];

/** Each naming with what the page's other signs say about the same organisation. */
function compared(namings: Naming[], signs: WordedSigns, page: SignedName['page']) {
  return namings.map((naming) => {
    const same = namings.filter(({ brands }) => shareOrganisation(brands, naming.brands));
    const isOtherHolder = ({ names, otherWords }: WordedSigns['copyright'][number]) =>
      (otherWords > 0 || names.length > 0) && !names.some(({ owners }) => shareOrganisation(owners, naming.brands));
    return {
      ...naming,
      isMethod: naming.isMethod || (naming.sign !== 'title' && same.some(({ isMethod }) => isMethod)),
      isSiteName: same.some(({ isSiteName }) => isSiteName),
      agreeing: signsOf(same.filter((other) => other === naming || !(other.isMethod || other.isInList))),
      plainSigns: signsOf(same.filter(isPlain)).length,
      hasOtherHolder: signs.copyright.some(isOtherHolder),
      page,
    };
  });
}

/** "Acme Bank | Visa" is true on either's site, so everyone whom the page calls itself by is a party. */
function partiesOf({ sign, brands }: Naming, { title, logo, copyright }: WordedSigns) {
  const labels = sign === 'address' ? [] : [...title, ...logo, ...copyright];
  return [...new Set([...brands, ...labels.flatMap(({ names }) => names.flatMap(({ owners }) => owners))])];
}

const namesOf = ({ written, brands: [brand], marks }: Naming) => ({
  brand: written.slice(0, LONGEST_BRAND),
  reference: brand ? displayedDomain(brand) : '',
  marks,
});

function describePage({ address, asking, signs, links, ownSigns }: PageSubject): SignedName['page'] {
  const path = decodeUtf8(address.path.slice(0, LONGEST_HOST));
  return {
    ownSigns,
    titleSaysMore: signs.title.some(({ otherWords }) => otherWords > 0),
    hasSlug: slugStart(path, false) < path.length,
    linkedHosts: new Set(links.map(({ hostKey }) => hostKey)).size,
    linkedOwners: new Set(links.map(identityOf)).size,
    costsNothing: costsNothing(address),
    isThrowaway: costsNothing(address) && !address.isOpenHost,
    wantsCard: asking.secret === 'card',
    siteName: address.site?.split('.', 1)[0] ?? '',
    suffix: address.suffix,
  };
}

/** The title "PayPal", its logo, or `/paypal/` in the path: ordinary on a link, and telling above a password field. */
export function pageClaim(subject: PageSubject): FoundClaim[] {
  return compared(namingsOn(subject), subject.signs, describePage(subject)).map((name) => ({
    parties: partiesOf(name, subject.signs),
    place: name.place,
    form: 'name',
    isHint: true,
    observation: {
      id: 'page-claim',
      place: name.sign,
      isUnlisted: name.brands[0]?.source === 'text',
      ...namesOf(name),
    },
    evidence: { signedName: name },
  }));
}

const UNSEEN_PAGE: SignedName['page'] = {
  ownSigns: 0,
  titleSaysMore: false,
  hasSlug: false,
  linkedHosts: 0,
  linkedOwners: 0,
  costsNothing: false,
  isThrowaway: false,
  wantsCard: false,
  siteName: '',
  suffix: null,
};

/** A link's text such as "Open in DocuSign" says whose page will open, so it is read like that page's title. */
export function claimsAsTitle(text: string, references: References): FoundClaim[] {
  const signs = readWordedSigns({ title: text }, references);
  return compared(namingsInLabels('title', signs.title, null), signs, UNSEEN_PAGE).map((name) => ({
    parties: partiesOf(name, signs),
    place: 'text',
    form: 'name',
    isHint: true,
    observation: { id: 'brand-claim', place: 'text', ...namesOf(name) },
    evidence: { signedName: { ...name, isButton: name.written === text.trim() } },
  }));
}
