import type { Finding } from './finding.ts';

export type { Severity } from './finding.ts';

export type Verdict = 'clear' | 'caution' | 'danger' | 'invalid';

/** A `phrase` is the list of words that recovers a cryptocurrency wallet. */
export type Secret = 'password' | 'card' | 'code' | 'phrase';

/** What a page tells a visitor about whose it is. */
export interface Signs {
  title?: string | undefined;
  /** The heading above the form. */
  heading?: string | undefined;
  /** The logo's description, or else its file name. */
  logo?: string | undefined;
  /** The URL of the page's icon. */
  icon?: string | undefined;
  /** Its copyright line. */
  copyright?: string | undefined;
  /** Where its legal, help and "forgot password" links go. */
  links?: readonly string[] | undefined;
}

/** What is known about an open page that asks for a secret. */
export interface Asking extends Signs {
  secret: Secret;
  /** The text of the link that led to it. */
  linkText?: string | undefined;
}

/** What is known about the place where a link was found. */
export interface Context {
  /** The link's visible text. */
  text?: string | undefined;
  /** URL of the page that holds the link. */
  page?: string | undefined;
  /** The page's `<base href>`, if any. */
  base?: string | undefined;
  /** The page's encoding: a hint for decoding escapes. */
  charset?: string | undefined;
  /** The user's own sites, guarded like the well-known ones. */
  protect?: readonly string[] | undefined;
  /** Hosts (lower-case ASCII) whose findings are only notes when one is the final destination. */
  trusted?: readonly string[] | undefined;
  /** The attribute as written, where `href` has already been resolved by a browser. */
  written?: string | undefined;
  /** The link's `download` attribute, if it has one: the name that the file is saved under. */
  download?: string | undefined;
  /** Whether `text` is a picture's description, which most readers never see. */
  isAlt?: boolean | undefined;
  /** Whether the link holds more than could be read, so that `text` is only a part. */
  isTextCut?: boolean | undefined;
  /** The host of the mail's sender, guarded against look-alikes like the page's own site. */
  sender?: string | undefined;
  /** Set where nothing will check the page that the link ends on, as in a mail program. */
  noArrivalCheck?: boolean | undefined;
  /** Whether the link is where a page that came attached to a message sends a password. */
  takesPassword?: boolean | undefined;
  /** What look-ups found: a hop's `href`, and the address that it redirects to. */
  resolved?: Readonly<Record<string, string>> | undefined;
  /** Set if `href` is an open page that asks for a secret. Weaker evidence counts then. */
  asking?: Asking | undefined;
}

export interface Parameter {
  name: string;
  value: string;
}

export type Content =
  | { kind: 'mail'; recipients: string[]; copies: string[] }
  | { kind: 'number'; number: string }
  | { kind: 'urn'; namespace: string; name: string }
  | { kind: 'data'; mediaType: string; bytes: number }
  | { kind: 'blob'; origin: string | null }
  | { kind: 'script'; source: string }
  | { kind: 'news'; name: string; isArticle: boolean }
  | { kind: 'other'; text: string };

export interface Address {
  /** As `URL` serialises it. */
  href: string;
  /** Lower case, no colon. */
  scheme: string;
  /** Decoded. */
  user: string | null;
  /** As `URL` gives it: ASCII, no port. */
  host: string | null;
  /** The host in the form to compare: lower-case ASCII without a final dot, whatever the scheme. */
  hostKey: string | null;
  hostUnicode: string | null;
  /** Registrable domain (ASCII, private suffixes count); else the IP address or bare name. */
  site: string | null;
  siteUnicode: string | null;
  /** The public suffix of `site`; null for an IP address or a bare name. */
  suffix: string | null;
  /** Whether the suffix is a company's shared hosting, such as `github.io`, and not a registry's. */
  isTenant: boolean;
  /** Whether anyone can publish here: a tenant of shared hosting, a form, a file store. */
  isOpenHost: boolean;
  isIp: boolean;
  /** The port that is used, written or default. */
  port: number | null;
  /** The scheme's usual port. */
  defaultPort: number | null;
  /** As serialised. */
  path: string;
  /** `;id=8079`, decoded once. */
  pathParams: Parameter[];
  /** Decoded once, in order, repeats kept. */
  query: Parameter[];
  /** Decoded. */
  fragment: string | null;
  /** What the link holds in place of a host and folders: recipients, a number, data, a script. */
  content: Content | null;
}

/** Why a link cannot be parsed. */
export type Problem = 'empty' | 'too-long' | 'relative' | 'no-host' | 'bad-host' | 'bad-port' | 'unreadable';

/** One known service that the link passes through. */
export interface Wrapper {
  /** As its owner spells it: "Microsoft Safe Links". */
  name: string;
  /** A proxy keeps the user on its own host; the others send the browser on. */
  role: 'redirect' | 'proxy' | 'shortener' | 'tracker';
  address: Address;
  /** Query parameters of `address` (in lower case) that can identify the reader, and are masked like passwords. */
  privateParams: string[];
  /** Whether a look-up told where this hop leads. */
  isLookedUp: boolean;
}

/** Why the destination past the last wrapper cannot be told. */
export interface Hidden {
  reason: 'opaque' | 'conflict' | 'malformed' | 'too-deep';
  /** The host that the link says it leads to. Anyone can edit such a label. */
  claim: string | null;
}

/** The destination looks like a click tracker or redirector, although its host is no known one. */
export interface Forwards {
  /** The host that it names as its target. Anyone can copy such a shape. */
  claim: string | null;
}

/** An address that the last hop names, but that it is not known to lead to. */
export interface NamedTarget {
  address: Address;
  /** As the link spells it, before parsing. */
  written: string;
}

/** The way from a link to where it ends. */
export interface Route {
  /** Outermost first, so the first one's address is the link. */
  wrappers: Wrapper[];
  /** Past known wrappers; the link itself if none; null when it cannot be told. */
  destination: Address | null;
  /** Null unless the wrappers hide the destination. */
  hidden: Hidden | null;
  /** Null unless the destination looks like a forwarder. */
  forwards: Forwards | null;
  /** A forwarder's target, a gateway's label, and every reading of a wrapper that cannot be told. */
  claims: NamedTarget[];
  /** Whether there were too many claims to read them all. */
  hasUnreadClaims: boolean;
  /** The destination as the last wrapper spells it, before parsing; absent unless one was unwrapped. */
  written?: string | undefined;
}

export interface Report extends Pick<Route, 'wrappers' | 'destination' | 'hidden' | 'forwards'> {
  verdict: Verdict;
  /** Null when invalid. */
  link: Address | null;
  /** Worst first; facts, not sentences. */
  findings: Finding[];
  /** Null unless invalid. */
  problem: Problem | null;
}
