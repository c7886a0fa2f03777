import type { AskedName, FoundClaim } from '../claims/evidence.ts';
import { singleEdit } from '../names/edit-distance.ts';
import { keyOf } from '../names/tokens.ts';
import { isAsk, mayHoldAsk, readWording } from '../names/wording.ts';
import { LONGEST_HOST } from '../names/words.ts';
import type { Address } from '../report.ts';
import {
  brandsInText,
  LONGEST_BRAND,
  type Mention,
  mention,
  mentionAsSite,
  mentionsInHost,
  mentionsInPath,
  pathMayHoldAsk,
} from '../sites/brands.ts';
import { displayedDomain, type References } from '../sites/references.ts';
import { registeredDomain } from '../url/host.ts';
import { decodeUtf8 } from '../url/percent.ts';
import type { TextSubject } from './subject.ts';

function claimOf({ place, written, brands, marks }: Mention, form: 'name' | 'likeness' = 'name'): FoundClaim {
  const brand = written.slice(0, LONGEST_BRAND);
  const reference = displayedDomain(brands[0]);
  const where = place === 'site' || place === 'subdomain' || place === 'path' ? place : 'text';
  return { parties: brands, place, form, observation: { id: 'brand-claim', brand, place: where, reference, marks } };
}

const readText = (text: string, references: References) =>
  readWording(text, (key, written) => brandsInText(key, written, references));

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
  return readText(text, references).names.some(({ owners }) => owners.some(({ name }) => name === brands[0].name));
}

const NO_PATH = { all: [], asks: false, slugNamesBrand: false };

/** The brands that the link names together with an ask. An IP address or a mail address stands in for an ask. */
function namesWithAsk(destination: Address | null, text: string, references: References): FoundClaim[] {
  const web = destination?.host ? destination : null;
  const path = web ? decodeUtf8(web.path.slice(0, LONGEST_HOST)) : '';
  const standsInForAsk = web?.isIp || destination?.content?.kind === 'mail';
  if (!standsInForAsk && !mayHoldAsk(text) && !pathMayHoldAsk(path)) return [];

  const wording = readText(text, references);
  const isOnlyNames = wording.otherWords === 0 && !wording.isArticle;
  const hasNoArticles = web !== null && (web.isIp || (web.isOpenHost && !web.isTenant));
  const inPath = web ? mentionsInPath(path, references, !isOnlyNames, hasNoArticles) : NO_PATH;
  const asksIn = { text: isAsk(wording), address: standsInForAsk || inPath.asks };
  const claim = (one: Mention, where: Pick<AskedName, 'nameIn' | 'askIn' | 'isMethod' | 'brands'>): FoundClaim => ({
    ...claimOf(one),
    evidence: { askedName: { ...where, wording, destination, slugNamesBrand: inPath.slugNamesBrand } },
  });

  // "Sign in to Decathlon with your Netflix voucher" is true of either's site.
  const everyone = wording.names.flatMap(({ owners, isMethod }) => (isMethod ? [] : owners));
  const inText = (place: Mention['place'], askIn: AskedName['askIn']) =>
    wording.names.flatMap(({ written, owners, isMethod }) =>
      mention(place, written, [...new Set([...owners, ...everyone])]).map((one) =>
        claim(one, { nameIn: 'text', askIn, isMethod, brands: owners }),
      ),
    );
  const inAddress = web && (asksIn.text || asksIn.address) ? [...mentionsInHost(web, references), ...inPath.all] : [];
  const askIn = asksIn.address ? 'address' : 'text';
  const isMethod = askIn === 'text' && wording.names.some((name) => name.isMethod);
  return [
    ...(asksIn.text ? inText('text', 'text') : []),
    ...(asksIn.address && isOnlyNames ? inText('button', 'address') : []),
    ...inAddress.map((one) => claim(one, { nameIn: 'address', askIn, isMethod, brands: one.brands })),
  ];
}

/** "Sign in to PayPal", `/paypal/login.php`. A brand's name alone is ordinary, and so is an ask alone. */
export function brandClaim({
  route: { destination },
  text: label,
  named,
  page,
  references,
}: TextSubject): FoundClaim[] {
  // Most links stay on their page's site, where the table has no severity for a name, so they are not read for one.
  if (destination?.site && destination.site === page?.site && !destination.isOpenHost) return [];
  // A text that is only an address is compared as one, by text-mismatch.
  const text = named && (named.form === 'mail' || (!named.around && !named.mayBeProse)) ? '' : label;
  const claims = namesWithAsk(destination, text, references);
  const asSite = destination?.host ? mentionAsSite(destination, references) : undefined;
  if (!destination || !asSite) return claims;
  if (hasMistypedSuffix(destination, asSite)) return [claimOf(asSite, 'likeness'), ...claims];
  return repeatsName(destination, asSite, text, references) ? [claimOf(asSite), ...claims] : claims;
}
