// Link texts that speak of a site or a brand, but do not say that the link goes there.
import type { AskedName, SpeltAddress, SpeltMailAddress } from '../claims/evidence.ts';
import { isHiddenByTracker } from '../claims/standing.ts';
import { asLatin, withoutAccents } from '../names/letters.ts';
import { isAsk, MOST_WORDS_IN_LABEL, readWording } from '../names/wording.ts';
import { LONGEST_HOST } from '../names/words.ts';
import type { Address } from '../report.ts';
import { isInArticleFolder, isSure, isUnmistakable } from '../sites/brands.ts';
import { type NamedSite, readsAsSite } from '../sites/link-text.ts';
import { recipientsOf } from '../sites/mail.ts';
import { isMailboxProvider, listingOf } from '../sites/owner.ts';
import { withoutWww } from '../url/host.ts';
import type { ExcuseRow } from './excuse.ts';

/** A text with this much of a wrapper's path and query shows that the link goes on from there. */
const TELLING_LENGTH = 24;
/** Less of a path than this tells nothing, even before an ellipsis. */
const SHORTEST_CUT_PATH = 4;
/** A well-known name of this length before an ellipsis is read as whole, and a shorter one (`t.co…`) as cut. */
const SHORTEST_WHOLE_DOMAIN = 7;

/** Whether the text is this very address, and not just its well-known owner's. */
function spellsOut(named: NamedSite, address: Address, isShortener = false): boolean {
  if (withoutWww(named.hostKey) !== withoutWww(address.hostKey)) return false;
  if (isShortener || !listingOf(address)) return true;
  const rest = address.href.slice(address.href.indexOf('/', address.scheme.length + '://'.length));
  const isPart = named.rest.length >= (named.cutIn === 'rest' ? SHORTEST_CUT_PATH : TELLING_LENGTH);
  return named.rest === rest || (isPart && rest.startsWith(named.rest.slice(0, TELLING_LENGTH)));
}

/** The page that the link opens, unless a wrapper or a forwarder stands in the way. */
const endOf = ({ route: { destination, forwards } }: SpeltAddress) =>
  destination?.host && !forwards ? destination : null;

function givesRealAddress(spelt: SpeltAddress): boolean {
  const end = endOf(spelt);
  if (!end) return false;
  const real = [withoutWww(end.hostKey), end.isOpenHost ? null : end.site];
  const words = spelt.named.around.toLowerCase().split(/[^\p{L}\p{N}.-]+/u);
  return words.some((word) => word.includes('.') && real.includes(word.replace(/^www\.|\.$/g, '')));
}

export const SPELT_ADDRESS_EXCUSES: ExcuseRow<SpeltAddress>[] = [
  {
    name: 'file-or-product',
    reason: 'Most text that parses as a host is the name of a file or a product: "README.md", "ASP.NET".',
    applies: ({ named, wellKnown }) => !readsAsSite(named, wellKnown),
  },
  {
    name: 'quotes-the-link',
    reason: 'The text repeats an address on the link’s own route, whole or cut short.',
    applies: ({ named, wellKnown, route: { wrappers, destination } }) => {
      if (wrappers.some(({ address, role }) => spellsOut(named, address, role === 'shortener'))) return true;
      if (!destination) return false;
      const mayBeCut = named.cutIn === 'host' && (!wellKnown || named.typed.length < SHORTEST_WHOLE_DOMAIN);
      const isStart = mayBeCut && withoutWww(destination.hostKey).startsWith(withoutWww(named.hostKey));
      return isStart || spellsOut(named, destination);
    },
  },
  {
    name: 'picture-description',
    reason: 'A logo is described by its site’s name, and a share button by the address that it shares.',
    applies: ({ named, wellKnown, isAlt }) => isAlt && !wellKnown && (named.around !== '' || named.form === 'bare'),
  },
  {
    name: 'site-in-a-sentence',
    reason: 'A sentence that mentions a site is not a label that says where the link goes.',
    applies: ({ named, wellKnown, around }) => {
      if (!named.around || !named.mayBeProse) return false;
      if (named.form === 'bare') return (around.otherWords > 1 || around.isArticle) && !isAsk(around);
      return around.otherWords > MOST_WORDS_IN_LABEL && !(wellKnown && named.form === 'url');
    },
  },
  {
    name: 'tracked-picture',
    reason: 'Mail tools describe a tracked icon by the address behind it.',
    effect: 'topic',
    applies: ({ isAlt, isAccountPage, route }) =>
      isAlt && !isAccountPage && (route.forwards !== null || isHiddenByTracker(route)),
  },
  {
    name: 'search-result',
    reason: 'A search result’s title may quote another address, and gives the real one beside it.',
    effect: 'topic',
    applies: (spelt) => {
      const hasTitle = () => readWording(spelt.named.around.replace(/\S+\.\S+/g, '')).otherWords > 0;
      return givesRealAddress(spelt) && (!spelt.wellKnown || (!spelt.isAccountPage && hasTitle()));
    },
  },
  {
    name: 'real-address-beside',
    reason: 'The text also gives the real address, but a reader may stop at the first.',
    effect: 'weak',
    applies: givesRealAddress,
  },
  {
    name: 'page-about-a-site',
    reason: 'The page is about the named site, as a review or an outage report is, and its path or title says so.',
    effect: 'topic',
    applies: (spelt) => {
      const { named, wellKnown, around } = spelt;
      const end = endOf(spelt);
      if (!end || (end.isOpenHost && !end.isTenant)) return false;
      const path = asLatin(end.path.slice(0, LONGEST_HOST).toLowerCase());
      const isInPath = named.form === 'bare' && path.includes(withoutAccents(named.typed.toLowerCase()));
      if (listingOf(end) && !end.isOpenHost) return isInPath || around.otherWords > 0;
      const isTitle = !around.asks && named.form !== 'url' && around.otherWords >= (named.form === 'bare' ? 1 : 2);
      return (isInPath && !wellKnown) || (isTitle && path.includes(named.site?.split('.', 1)[0] ?? '.'));
    },
  },
];

export const MAIL_ADDRESS_EXCUSES: ExcuseRow<SpeltMailAddress>[] = [
  {
    name: 'one-of-the-recipients',
    reason: 'A person’s address may stand for a mail that goes to others too. A well-known organisation’s may not.',
    applies: ({ named, wellKnown, route: { destination } }) =>
      (!wellKnown || isMailboxProvider(named.site)) &&
      destination !== null &&
      recipientsOf(destination).some(({ site }) => site === named.site),
  },
];

/** A name that may be an ordinary word allows this share of the other words that an ask does. */
const SHARE_FOR_ORDINARY_NAME = 1 / 4;
const HELP_HOST = /^(?:support|help|blog|docs|kb|community|forums?|answers)\./;
/** Publishers number their articles. */
const ARTICLE_NUMBER = /[/-]\d{4,12}(?:[/.-]|$)/;

export const ASKED_NAME_EXCUSES: ExcuseRow<AskedName>[] = [
  {
    name: 'sign-in-method',
    reason: '"Sign in with Google" names a way into another site. No honest one leads to a form or an IP address.',
    applies: ({ isMethod, destination }) => isMethod && !destination?.isIp && !destination?.isOpenHost,
  },
  {
    name: 'word-in-a-text',
    reason: 'A name such as "Orange" may be an ordinary word, so it counts only in a text that says little else.',
    applies: ({ brands, wording, nameIn, askIn }) => {
      if (nameIn !== 'text') return false;
      if (askIn === 'address') return !brands.some(isUnmistakable);
      return !brands.some(isSure) && wording.otherWords > wording.otherWordLimit * SHARE_FOR_ORDINARY_NAME;
    },
  },
  {
    name: 'article-title',
    reason: 'The text says more than a button does, and the address is an article’s about the brand.',
    applies: ({ slugNamesBrand, wording }) => slugNamesBrand && (wording.otherWords > 0 || wording.isArticle),
  },
  {
    name: 'help-article',
    reason: '"Reset Your Apple ID Password" is the title of an article, if the address is built like an article’s.',
    isCopyable: true,
    applies: ({ slugNamesBrand, destination: end }) => {
      if (!end) return false;
      const isHelpHost = end.hostKey !== end.site && HELP_HOST.test(end.hostKey ?? '');
      const marks = [
        slugNamesBrand,
        isHelpHost,
        isInArticleFolder(end.path),
        ARTICLE_NUMBER.test(end.path.slice(0, LONGEST_HOST)),
      ];
      return (slugNamesBrand || isHelpHost) && marks.filter(Boolean).length >= 2;
    },
  },
];
