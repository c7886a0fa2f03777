import type { Host } from '../references/owner.ts';
import type { References } from '../references/references.ts';
import type { Address, Route } from '../report.ts';
import type { NamedSite } from './link-text.ts';
import type { HostName, Span } from './words.ts';

/** What a check of a host's name looks at. */
export interface NameSubject extends HostName {
  host: Host;
  /** The host in Unicode, which the offsets of `words` and `spans` point into. */
  written: string;
  spans: Span[];
  references: References;
}

/** What a check of one address on the route looks at. */
export interface AddressSubject {
  address: Address;
  /** The address before it was parsed, where that is known. */
  written: string | undefined;
  /** The `download` attribute and the link's text; only given for the last address. */
  download: string | undefined;
  text: string | undefined;
  references: References;
}

/** What a check of the link's text looks at. */
export interface TextSubject {
  named: NamedSite;
  route: Route;
  page: Address | null;
  references: References;
}
