export type Severity = 'note' | 'caution' | 'danger';

/** Misleading characters, as UTF-16 offsets into the hop's `user`, its `hostUnicode`, or its path decoded as UTF-8. */
export interface Mark {
  part: 'user' | 'host' | 'path';
  start: number;
  end: number;
}

interface BaseFact {
  /** The site that the trick borrows from, in Unicode, if there is one. */
  reference: string | null;
  marks: Mark[];
}

export interface SiteAsUser extends BaseFact {
  id: 'site-as-user';
  /** The name as it stands in the user name; null if it stands in the password. */
  bait: string | null;
}

export interface Credentials extends BaseFact {
  id: 'credentials';
  /** Whether a web link's user name holds a well-known name, an IP address or a path, or pushes the host out of view. */
  isMisleading: boolean;
}

export interface EmbeddedSite extends BaseFact {
  id: 'embedded-site';
  /** The name as it stands in the link. */
  bait: string;
  /** A reference site with its `dots` or with `hyphens` for them; any `www` name with a usual suffix; another `unlisted` name. */
  form: 'dots' | 'hyphens' | 'www' | 'unlisted';
}

export type Script = 'latin' | 'cyrillic' | 'greek' | 'armenian' | 'east-asian' | 'other' | 'common';

export interface Homograph extends BaseFact {
  id: 'homograph';
  /**
   * `mixed`: scripts mix in one word. `whole`: a whole word passes for Latin. `variant`: an accented or rare letter.
   * `symbol`: an emoji or sign beside a name. `unusual`: the label fails UTS 39's Highly Restrictive level, but passes
   * for nothing else.
   */
  kind: 'mixed' | 'whole' | 'variant' | 'punctuation' | 'symbol' | 'unusual';
  /** The first misleading character. */
  character: string;
  script: Script;
  /** What it passes for, if that is ASCII and not the character itself. */
  twin: string | null;
  /** Whether it stands in the site's own name, and not in a subdomain. */
  isInSite: boolean;
}

export interface LookAlike extends BaseFact {
  id: 'look-alike';
  /** The name as it stands in the link. */
  bait: string;
  /** Which part of `bait` differs. */
  start: number;
  end: number;
  /** What the reference has in its place. */
  original: string;
  kind: 'letters' | 'hyphen' | 'swapped' | 'added' | 'dropped' | 'changed';
}

export interface BaitWord extends BaseFact {
  id: 'bait-word';
  /** The name and the words around it, as they stand in the link. */
  bait: string;
}

export interface TextMismatch extends BaseFact {
  id: 'text-mismatch';
  reference: string;
  /** Whether the text names a well-known site or one of the user's own. Elsewhere in the core this is `isWellKnown`. */
  isGuarded: boolean;
  /** Whether the text is a whole URL, with few words before it. */
  isFullUrl: boolean;
  /** Whether the text names a sign-in or account page. */
  isAccountPage: boolean;
  /** Whether the text is a picture's description. */
  isAlt: boolean;
  /** Whether the link ends at a known tracker or gateway, or at what looks like one. Not so for a shortener. */
  isTracked: boolean;
  /** The site that the link says it leads to, if that is not the text's. */
  claim: string | null;
  /** `related`: the same name under another suffix or spelling, or a page about that site. */
  goes: 'elsewhere' | 'open-host' | 'own-page' | 'related' | 'hidden' | 'forwarder' | 'no-site';
}

export interface BrandClaim extends BaseFact {
  id: 'brand-claim';
  reference: string;
  /** The name as the link writes it. */
  brand: string;
  /** `site`: as the site's own name, under a suffix that the brand is not known to use. */
  place: 'text' | 'site' | 'subdomain' | 'path';
  /** `open-host`: to the brand's own host, where anyone can publish. `hidden`: through a shortener. */
  goes: 'elsewhere' | 'open-host' | 'hidden' | 'mail';
}

export interface PageClaim extends BaseFact {
  id: 'page-claim';
  reference: string;
  /** The name as the page writes it; for an icon or a link, the brand's domain. */
  brand: string;
  /** `stock`: the page has the set wording or path of the brand's own sign-in page. */
  place: 'title' | 'heading' | 'logo' | 'copyright' | 'icon' | 'links' | 'stock' | 'address';
  /** Whether `reference` is on no list, and known only from the page's own links. Nobody should be sent there. */
  isUnlisted: boolean;
}

export interface OddPlace extends BaseFact {
  id: 'odd-place';
  /** A `file` store, a `form` service, a site `builder`, or a site's `folder` for pictures, scripts and uploads. */
  kind: 'file' | 'form' | 'builder' | 'folder';
}

/** The page's address holds an e-mail address in a way that honest sign-ins do not. */
export interface AddressedPage extends BaseFact {
  id: 'addressed-page';
  /** Whether it is in base64. */
  isEncoded: boolean;
}

/** A page on an unlisted site asks for a wallet's recovery phrase. */
export interface RecoveryPhrase extends BaseFact {
  id: 'recovery-phrase';
}

/** The link that led to the page had a warning, about `reference` if there is one. */
export interface WarnedLink extends BaseFact {
  id: 'warned-link';
}

/** A page on `site` had a warning earlier, about `reference` if there is one, and the link leads there. */
export interface WarnedPage extends BaseFact {
  id: 'warned-page';
}

/** The message that holds the link says it is from `brand`. That is null for an unnamed bank, carrier or authority. */
export interface FalseMessageClaim extends BaseFact {
  id: 'message-claim';
  brand: string | null;
}

export interface MailMismatch extends BaseFact {
  id: 'mail-mismatch';
  reference: string;
  /** The site that the mail goes to. */
  recipient: string;
  /** Whether that is an unlisted name under another suffix or spelling. */
  isRelated: boolean;
}

export interface DisguisedIp extends BaseFact {
  id: 'disguised-ip';
  /** The host as it was written. */
  bait: string;
  /** In the usual four numbers. */
  address: string;
}

export interface DirectionOverride extends BaseFact {
  id: 'direction-override';
  character: string;
  /** The file's real ending, if it is a program's. */
  ending: string | null;
}

export interface DisguisedProgram extends BaseFact {
  id: 'disguised-program';
  /** The ending that the reader is meant to see: in the file's name, the link's address or its text. */
  shown: string;
  /** The ending that counts. */
  ending: string;
}

export interface DataPage extends BaseFact {
  id: 'data-page';
}

export interface NetworkShare extends BaseFact {
  id: 'network-share';
  /** A shared folder on another computer, or Windows search, which can list one. */
  kind: 'share' | 'search';
}

export interface PasswordForm extends BaseFact {
  id: 'password-form';
}

export interface Unread extends BaseFact {
  id: 'unread';
  /** What was too much to check: the link's targets or recipients, or its text. */
  part: 'targets' | 'text';
}

/** A fact that needs no claim to be a warning. */
export type Trick =
  DisguisedIp | DirectionOverride | DisguisedProgram | DataPage | NetworkShare | PasswordForm | Unread;

/** What a check found, before it is given a severity and a place on the route. */
export type Fact =
  | SiteAsUser
  | Credentials
  | EmbeddedSite
  | Homograph
  | LookAlike
  | BaitWord
  | TextMismatch
  | MailMismatch
  | BrandClaim
  | PageClaim
  | OddPlace
  | AddressedPage
  | RecoveryPhrase
  | WarnedLink
  | WarnedPage
  | FalseMessageClaim
  | Trick;

export type Finding = Fact & {
  severity: Severity;
  /** Where on the route: an index into the report's wrappers, or their count for the destination. */
  hop: number;
  /** The site that the finding is about: the hop's, a mail's recipient or a wrapper's claim. ASCII if it is a homograph. */
  site: string | null;
  /** The site that a reader would take the link for, if the link is known to go to another. */
  imitated: string | null;
  /** Whether it is about an address that the link only says it leads to. */
  isClaim: boolean;
  /** Set if it is a note only because its host is trusted. */
  isSilenced?: true;
};
