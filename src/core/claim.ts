// The terms of the model: claim, owner, excuse, severity. docs/checks.md explains it with a worked example.
import type { BrandClaim, Fact, MailMismatch, Severity, TextMismatch } from './finding.ts';

/** Someone whom a link or a page names. */
export interface Party {
  /** Registrable, in ASCII. */
  domain: string;
  /** The domain's first label, as it is displayed. */
  name: string;
  /**
   * How Whereto knows of it: from the list of organisations (the first tier), the list of businesses (the second tier),
   * the user's own sites, the page that holds the link, or only from the text that names it.
   */
  source: 'list' | 'business' | 'protect' | 'page' | 'text';
  /** The whole host, where a text spells one. */
  host?: string;
}

/** What a page shows about whose it is. `stock` is the wording or the path of a large service's sign-in page. */
export type Sign = 'title' | 'heading' | 'logo' | 'icon' | 'copyright' | 'links' | 'stock';

/** Where a claim is made. */
export type ClaimPlace =
  /** The user name or password before an @. */
  | 'user'
  /** The site's own name. */
  | 'site'
  /** A whole label before the site's name, or a tenant's name. */
  | 'subdomain'
  /** Any other part of the host. */
  | 'host'
  | 'path'
  | 'text'
  /** A link's text that is only a name. */
  | 'button'
  /** The text of the link that led to an open page. */
  | 'earlier-link'
  /** An open page as a whole, for a claim that names nobody. */
  | 'page'
  | Sign;

/** A claim that the address makes by the way it is built. severity.ts has an example of each. */
export type AddressForm = 'disguise' | 'likeness' | 'misplaced' | 'remark';

/** A claim that is made in words. severity.ts has an example of each. */
export type WordedForm = 'url' | 'domain' | 'unlisted' | 'name';

/** A fact without the fields that say where the link really goes, which are known only once the claim is weighed. */
export type Observation =
  | Exclude<Fact, TextMismatch | BrandClaim | MailMismatch>
  | Omit<TextMismatch, 'goes' | 'isTracked' | 'claim'>
  | Omit<BrandClaim, 'goes'>
  | Omit<MailMismatch, 'recipient' | 'isRelated'>;

/** It is plain data, so that a link's claims can be stored until its page arrives. */
export interface Claim {
  /** Several organisations can bear one name; the likeliest comes first. Empty for a trick that borrows no name. */
  parties: readonly Party[];
  place: ClaimPlace;
  form: AddressForm | WordedForm;
  /** Set if it is too slight to matter until a page asks for a secret, such as a bare name. */
  isHint?: true;
  /** What is reported if the claim is false. */
  observation: Observation;
}

/** Whose the address is, seen from the party that a claim names. Of several that hold, the first counts. */
export type Ownership =
  /** The party's. */
  | 'own'
  /** The link stays on the site of the page that holds it. */
  | 'page'
  /** It bears the party's name under an established suffix, so it is likely the party's although no list says so. */
  | 'namesake'
  /** Another listed organisation's, a public body's, or in the user's own network. */
  | 'known'
  /** Anyone else's, including a page that anyone can publish on the party's own host. */
  | 'foreign'
  /** The link names no site, as with `tel:` or `javascript:`. */
  | 'no-site';

/** Why the end of a link cannot be seen. */
export type Concealment =
  /** A known click tracker hides it, and the page will be checked when it arrives. */
  | 'tracker'
  /** A shortener or another wrapper hides it; or a tracker does, and nothing will check the page. */
  | 'hidden'
  /** The address only looks like a redirector's, and anyone can copy that shape. */
  | 'forwarder';

/** `typing`: a field on the open page asks for a secret. */
export type Moment = 'pointing' | 'arriving' | 'typing';

/** Besides the claim itself, these are the inputs of the severity table. */
export interface Standing {
  ownership: Ownership;
  concealment: Concealment | null;
  moment: Moment;
}

/** How one claim was judged, for `whereto --why`. */
export interface Ruling extends Standing {
  claim: Claim;
  /** The site of the address that it was held against. */
  site: string | null;
  excuse: { name: string; reason: string } | null;
  /** Null if there is nothing to report. */
  severity: Severity | null;
}

/** What a link said about its destination, and whether it had a warning. It never holds the link's address. */
export interface LinkPromise {
  claims: Claim[];
  /** The page that held the link. */
  page?: string | undefined;
}
