// The words in which every check speaks. docs/checks.md has the model, with a worked example.
import type { Fact } from './finding.ts';

/** Someone whom a link names. */
export interface Party {
  /** Registrable, in ASCII. */
  domain: string;
  /** The domain's first label, as it is displayed. */
  name: string;
  /** Why it counts: it is in the first tier (`list`) or the second (`business`), or is the user's, the page's or the text's. */
  source: 'list' | 'business' | 'protect' | 'page' | 'text';
  /** The whole host, where a text spells one. */
  host?: string;
}

export type Place =
  | 'user'
  /** The site's own name. */
  | 'site'
  /** A whole label before the site's name, or a tenant's name. */
  | 'subdomain'
  /** Any other part of the host. */
  | 'host'
  | 'path'
  | 'text'
  /** A text that is only a name. */
  | 'button'
  /** The text of the link that led to an open page. */
  | 'earlier-link'
  /** An open page's title. */
  | 'title'
  /** The place where an open page lies, which speaks for no party. */
  | 'page';

/** How the party is named. The rows of the table in severity.ts give an example of each. */
export type Form =
  | 'disguise'
  | 'www'
  | 'likeness'
  | 'bait'
  | 'name'
  | 'mention'
  | 'misplaced'
  | 'sign-in-url'
  | 'url'
  | 'sign-in-domain'
  | 'domain'
  | 'unlisted'
  | 'aside';

/** What a check finds. It is plain data, so a link's promise can be stored until its page arrives. */
export interface Claim {
  /** Several organisations can bear one name. Empty for a trick that borrows nobody's. */
  parties: readonly Party[];
  place: Place;
  form: Form;
  /** What is reported if the claim is false. */
  fact: Fact;
}

/** What a party is to the owner of an address. claims/relation.ts says when each holds. */
export type Relation =
  | 'same'
  | 'delegate'
  | 'namesake'
  | 'own-page'
  | 'known'
  | 'proxy'
  | 'tracker'
  | 'hidden'
  | 'shortener'
  | 'forwarder'
  | 'no-site'
  | 'hosted'
  | 'foreign';

/** `typing`: a field on the open page asks for a secret. */
export type Moment = 'pointing' | 'arriving' | 'typing';

/** What a link said about its destination, and whether it had a warning. It never holds the link's address. */
export interface LinkPromise {
  claims: Claim[];
  /** The page that held the link. */
  page?: string | undefined;
}
