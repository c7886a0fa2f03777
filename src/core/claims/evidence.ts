// What the checks note about a claim, so that the excuses can tell whether it arose by chance. They note; they do not judge.
import type { Claim, Sign } from '../claim.ts';
import type { Script } from '../finding.ts';
import type { Edit } from '../names/edit-distance.ts';
import type { Wording } from '../names/wording.ts';
import type { Address, Route } from '../report.ts';
import type { NamedSite } from '../sites/link-text.ts';
import type { Reference } from '../sites/listed.ts';
import type { StockMatch } from '../sites/stock-pages.ts';

/** A word of a host in plain letters that resembles a reference's name: `paypa1`, `speigel`. */
export interface Resemblance {
  reference: Reference;
  written: string;
  /** One edit; or characters that look alike, of which some may be digits; or only other hyphens. */
  difference: Edit['kind'] | 'digits' | 'letters' | 'hyphen';
  /** Where the two names start to differ, if by one edit. */
  editAt: number | null;
  /** Whether it is the whole of the site's name, and whether that stands under the reference's own suffix. */
  isSiteName: boolean;
  hasSameSuffix: boolean;
  /** Whether hyphens split it. */
  isSplit: boolean;
  /** Whether it is itself a well-known name. */
  isAnotherName: boolean;
}

/** A word of a host whose accented or foreign letters pass for plain Latin ones. */
export interface ForeignLetters {
  /** Whose name it spells, if anyone's. */
  reference: Reference | null;
  characters: string[];
  script: Script;
  /** Whether the word has no Latin letter at all. */
  isWhole: boolean;
  /** Whether its script is the usual one under the host's suffix. */
  isUsualScript: boolean;
  /** Whether the site differs from the reference's in nothing but these letters. */
  isExactCopy: boolean;
  /** Whether the word is the reference's name letter for letter, once each is replaced by its twin. */
  hasSameLetters: boolean;
  suffix: string | null;
}

/** A reference's name and suffix, spelt out inside another host: `paypal.com.example.net`. */
export interface EmbeddedName {
  reference: Reference;
  /** Whether dots, and not hyphens, stand where the domain has dots. */
  isDotted: boolean;
  /** What stands before the name. */
  follows: 'nothing' | 'www' | 'bait' | 'word';
  /** Whether a dot, a bait word or nothing stands before it. */
  startsName: boolean;
  /** Whether its suffix is the end of the host's own registered name. */
  endsInSiteName: boolean;
  /** Whether it is, with hyphens for dots, the whole first label of the host. */
  isFirstLabel: boolean;
}

/** A site on no list, spelt out inside another host: `www.maplebank.com.example.net`. */
export interface EmbeddedAddress {
  name: string;
  hasWww: boolean;
  /** Whether a reader would take the address to end with its suffix. */
  endsAddress: boolean;
  /** Whether the site's name starts with that suffix: `ohio.gov-bmvqt.cc`. */
  runsIntoSiteName: boolean;
}

/** A reference's name with an official-sounding word: `paypal-login`. */
export interface BaitedName {
  reference: Reference;
  /** The word of the host that holds the name. */
  written: string;
  isMisspelt: boolean;
  /** What else that word holds. */
  gluedTo: 'nothing' | 'bait' | 'filler';
  /** Whether that word as a whole is bait or filler, as `accounting` is. */
  isVocabulary: boolean;
  isInSiteName: boolean;
  /** As in names/bait.ts. */
  strength: number;
  /** Where the bait stands: in the name's label, as the whole label next to it, or in the site's name further right. */
  position: 'same-label' | 'next-label' | 'site-name';
  /** Whether the name's label holds nothing else, besides bait and filler. */
  isAlone: boolean;
  /** Whether the bait is the word right before or after the name. */
  isAdjacent: boolean;
}

/** A name before an @. */
export interface UserName {
  /** Absent for a site on no list. */
  reference?: Reference;
  /** Whether its suffix follows after a dot. */
  isDotted: boolean;
  /** Whether it could be a first and last name, in a link where people sign in by name. */
  mayBePerson: boolean;
  /** Set if it is the domain of an e-mail address. */
  mail?: { isOnWeb: boolean; isProvider: boolean };
}

/** An address that a link's text spells. */
export interface SpeltAddress {
  named: NamedSite;
  /** The well-known site that a reader takes it for. */
  wellKnown: Reference | undefined;
  /** The rest of the text. */
  around: Wording<unknown>;
  isAlt: boolean;
  isAccountPage: boolean;
  route: Route;
}

export type SpeltMailAddress = Pick<SpeltAddress, 'named' | 'wellKnown' | 'route'>;

/** A brand that a link names together with an ask. */
export interface AskedName {
  brands: Reference[];
  /** The link's text. */
  wording: Wording<unknown>;
  /** Whether the ask names the brand as the way to do something: "Sign in with Google". */
  isMethod: boolean;
  /** Where the name and the ask stand. */
  nameIn: 'text' | 'address';
  askIn: 'text' | 'address';
  /** Whether the last part of the path reads like an article's title, and names a brand. */
  slugNamesBrand: boolean;
  /** Null if it cannot be told. */
  destination: Address | null;
}

/** A name that an open page gives in one of its signs, or in its address. */
export interface SignedName {
  sign: Sign | 'address';
  brands: Reference[];
  /** How many words stand beside it that are not what any sign-in page says. */
  otherWords: number;
  /** Whether the whole sign, with all its parts, has no such word. */
  saysNothingElse: boolean;
  /** Whether it stands beside an ask: "Sign in to PayPal". */
  asks: boolean;
  /** Whether this sign or the heading offers the brand as a way to sign in or pay. */
  isMethod: boolean;
  /** Whether other organisations' names stand beside it. */
  isInList: boolean;
  /** Set if it is the whole text of the link that led to the page. */
  isButton?: boolean;
  /** Whether it was read from a picture's file name. */
  isFileName?: boolean;
  /** Whether a sign has it as part of the site's own name: "Spotify Stats" on `spotify-stats.example`. */
  isSiteName: boolean;
  /** Which parts of a service's stock sign-in page this one has. */
  stock?: StockMatch['parts'];
  /** The signs that name this organisation, this one included. */
  agreeing: (Sign | 'address')[];
  /** How many of them show nothing but its name or its icon. */
  plainSigns: number;
  /** Whether the copyright line names someone else. */
  hasOtherHolder: boolean;
  page: {
    /** How many signs give the site's own name. */
    ownSigns: number;
    /** Whether the title has words of its own, or the path ends in an article's title. */
    titleSaysMore: boolean;
    hasSlug: boolean;
    /** To how many hosts and publishers its legal and help links go, itself included. */
    linkedHosts: number;
    linkedOwners: number;
    /** The first also holds for a tenant of a shared host, and the second only for a domain or an IP address. */
    costsNothing: boolean;
    isThrowaway: boolean;
    wantsCard: boolean;
    siteName: string;
    suffix: string | null;
  };
}

export interface Evidence {
  resemblance?: Resemblance;
  foreignLetters?: ForeignLetters;
  embeddedName?: EmbeddedName;
  embeddedAddress?: EmbeddedAddress;
  baitedName?: BaitedName;
  userName?: UserName;
  speltAddress?: SpeltAddress;
  mailAddress?: SpeltMailAddress;
  askedName?: AskedName;
  signedName?: SignedName;
}

/** What a check gives. */
export interface FoundClaim extends Claim {
  evidence?: Evidence;
}
