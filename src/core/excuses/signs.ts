// Pages that show another's name honestly. The lists are model-compiled.
import type { SignedName } from '../claims/evidence.ts';
import { isSure, isUnmistakable } from '../sites/brands.ts';
import { isWellKnown } from '../sites/references.ts';
import type { ExcuseRow } from './excuse.ts';

/** Resellers and fans put more words beside a brand than scams do, but seldom on an address that costs nothing. */
const MOST_OTHER_WORDS_IF_CHEAP = 2;
const SHOP_SUFFIX = /^(?:shop|store|myshopify\.com)$/;

/** Companies whose programs and services run under their customers' names, and leave their icon or legal links there. */
const SUPPLIERS =
  /^(?:wix|weebly|squarespace|shopify|wordpress|godaddy|webflow|jimdo|cloudflare|cpanel|zendesk|hubspot|salesforce|okta|atlassian|github|gitlab|zoho|mailchimp|intuit|ionos|strato|hostinger|bluehost|hostgator|ovh|namecheap|typeform|substack|tumblr|notion|canva|stripe|wikipedia|wikimedia|mozilla)\./;
/** Their notices stand on other sites' pages, below maps, captchas, shops and servers. */
const IN_NOTICES = /^(?:google|microsoft|adobe|apple)\./;
const SOCIAL_NETWORKS =
  /^(?:youtube|facebook|instagram|whatsapp|wa|x|twitter|linkedin|tiktok|pinterest|discord|telegram|t|reddit|patreon|line|qq)\./;
/** Any site may link to their terms, for its app, its captcha, its payments or its disputes. */
const OFTEN_LINKED = /^(?:google|apple|paypal|klarna|europa)\./;

const isOneOf = ({ brands: [first] }: SignedName, pattern: RegExp) => pattern.test(first?.domain ?? '');
const isAlone = ({ agreeing }: SignedName) => agreeing.length < 2;
const isShop = ({ page }: SignedName) => SHOP_SUFFIX.test(page.suffix ?? '');
const isFootnote = (sign: SignedName['sign']) => sign === 'icon' || sign === 'copyright' || sign === 'links';

/** "Sign in to PayPal". Above a card's number, a shop may say "Confirm PayPal payment" too. */
const asksByName = ({ sign, brands, asks, otherWords, page }: SignedName) =>
  sign === 'title' && asks && otherWords === 0 && !page.wantsCard && brands.some(isWellKnown);

/** Whether the page makes the claim so plainly that no weak excuse clears it: in an ask, or in signs that agree. */
export const isInsistent = (name: SignedName) => asksByName(name) || name.plainSigns > Math.max(1, name.page.ownSigns);

export const SIGN_EXCUSES: ExcuseRow<SignedName>[] = [
  {
    name: 'offered-as-a-method',
    reason: '"Continue with Google" and "Pay with PayPal" offer a way to sign in or pay, and the logo goes with them.',
    applies: ({ isMethod, plainSigns }) => isMethod && plainSigns < 2,
  },
  {
    name: 'list-of-names',
    reason: 'Several names together list what a shop sells or takes: "PayPal, Visa".',
    applies: ({ isInList }) => isInList,
  },
  {
    name: 'says-more-than-a-name',
    reason:
      'Dealers, fans and articles put further words beside a brand, as in "Tesla Motors Club", and no other sign agrees.',
    applies: (name) => {
      const { sign, brands, otherWords, page } = name;
      if (otherWords === 0) return false;
      const isCheap =
        page.costsNothing && !isShop(name) && page.ownSigns < 2 && otherWords <= MOST_OTHER_WORDS_IF_CHEAP;
      if (isAlone(name)) return !(isCheap && sign === 'title' && brands.some(isSure));
      // "Thomson Reuters Foundation" in both title and logo is one longer name, and no second sign.
      const isBackedUp = name.agreeing.some((other) => other === 'links' || other === 'icon' || other === 'address');
      const isOnlyName = page.ownSigns === 0 && !name.hasOtherHolder;
      return (
        !isCheap && !((sign === 'title' || sign === 'logo') && brands.some(isWellKnown) && isBackedUp && isOnlyName)
      );
    },
  },
  {
    name: 'second-site-of-a-stranger',
    reason: 'Firms have several sites, so one that no list knows is taken as copied only onto a throwaway domain.',
    applies: ({ sign, brands: [first], page }) =>
      first?.source === 'text' && (!page.isThrowaway || page.ownSigns > 0 || (sign !== 'title' && sign !== 'logo')),
  },
  {
    name: 'word-on-a-page',
    reason:
      'A name such as "Discover" may be an ordinary word, so it needs a second sign, or a title that says nothing else.',
    applies: (name) => {
      const { sign, brands, saysNothingElse, asks, isFileName, page } = name;
      if (brands.some(isSure) || !isAlone(name) || sign === 'icon' || sign === 'links' || sign === 'stock')
        return false;
      if (sign === 'title') return !saysNothingElse && !asksByName(name);
      if (sign === 'address' || !saysNothingElse) return !(sign === 'address' && brands.some(isWellKnown));
      return isFileName === true || (sign === 'heading' && !asks) || !(brands.some(isWellKnown) || page.costsNothing);
    },
  },
  {
    name: 'word-as-a-button',
    reason: 'A link that says only "Discover" is more often a word than a bank.',
    applies: ({ isButton, brands }) => isButton === true && !brands.some(isUnmistakable),
  },
  {
    name: 'article-about-a-brand',
    reason: 'The page is an article with a sign-in box beside it, and the brand is its topic.',
    applies: ({ page, plainSigns }) => page.hasSlug && page.titleSaysMore && !page.isThrowaway && plainSigns < 2,
  },
  {
    name: 'stock-wording-alone',
    reason:
      '"Sign in to your account" is what any site says, and paths are reused. Each counts only with a second sign.',
    applies: (name) => name.stock?.length === 1 && isAlone(name),
  },
  {
    name: 'suppliers-footnote',
    reason: 'A site builder or a service leaves its icon, copyright line or legal links on its customers’ pages.',
    applies: (name) => isOneOf(name, SUPPLIERS) && name.agreeing.every(isFootnote),
  },
  {
    name: 'link-to-another-site',
    reason:
      'Pages link to others’ terms and help. Links support another sign; by themselves they count only if all go to one well-known owner, and there are several or the domain is a throwaway.',
    applies: (name) => {
      const { sign, brands, page } = name;
      if (sign !== 'links') return false;
      const areTelling = page.linkedOwners === 1 && (page.linkedHosts > 1 || page.isThrowaway);
      const isExpected = isOneOf(name, OFTEN_LINKED) || isOneOf(name, SOCIAL_NETWORKS);
      return !isAlone(name) || !areTelling || isExpected || !brands.some(isWellKnown);
    },
  },
  {
    name: 'social-icon',
    reason:
      'A picture such as "facebook.png", with no other sign but a link, usually leads to the site’s profile there.',
    effect: 'weak',
    applies: (name) =>
      name.isFileName === true &&
      isOneOf(name, SOCIAL_NETWORKS) &&
      name.agreeing.every((sign) => sign === 'logo' || sign === 'links'),
  },
  {
    name: 'word-in-the-sites-name',
    reason: 'Delta Plumbing’s logo may say just "Delta". A name that is also a word counts there only in the title.',
    isCopyable: true,
    applies: ({ brands, agreeing, page }) =>
      !agreeing.includes('title') &&
      brands.every((brand) => !isUnmistakable(brand) && page.siteName.includes(brand.name)),
  },
  {
    name: 'name-of-its-own',
    reason: 'The brand is part of the site’s own, longer name, and no sign gives it alone: "Spotify Stats".',
    applies: ({ isSiteName, plainSigns }) => isSiteName && plainSigns === 0,
  },
  {
    name: 'shop-names-its-wares',
    reason: 'A shop that gives its own name also shows the brands that it sells.',
    applies: (name) => isShop(name) && name.page.ownSigns > 0 && !isInsistent(name),
  },
  {
    name: 'names-itself',
    reason: 'The page gives its site’s own name too, so the brand is a topic: "PayPal | Harbour Roofing".',
    effect: 'weak',
    applies: ({ page }) => page.ownSigns > 0,
  },
  {
    name: 'another-copyright-holder',
    reason: 'A dealer shows a brand’s logo, but its own name in the copyright line.',
    effect: 'weak',
    applies: ({ sign, asks, hasOtherHolder }) =>
      hasOtherHolder && !asks && (sign === 'logo' || sign === 'heading' || sign === 'icon' || sign === 'links'),
  },
  {
    name: 'embedded-notice',
    reason: 'Maps, captchas and server programs carry their maker’s copyright line.',
    effect: 'weak',
    applies: (name) =>
      isOneOf(name, IN_NOTICES) &&
      name.agreeing.includes('copyright') &&
      name.agreeing.every((sign) => sign === 'copyright' || sign === 'links'),
  },
];
