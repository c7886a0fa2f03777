import type { Compound, HostName } from '../names/words.ts';
import type { Address, Route } from '../report.ts';
import type { NamedSite } from '../sites/link-text.ts';
import type { References } from '../sites/references.ts';
import type { HostParts } from '../url/host.ts';

/** What a check of a host's name looks at. */
export interface NameSubject extends HostName {
  host: HostParts;
  /** The host in Unicode, which the offsets of `words` and `compounds` point into. */
  written: string;
  compounds: Compound[];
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
  page: Address | null;
  references: References;
}

/** What a check of the link's text against its route looks at. */
export interface TextSubject {
  /** Empty if the link has none. */
  text: string;
  isAlt: boolean;
  isTextCut: boolean;
  /** The address in the text that a reader takes for the link's. */
  named: NamedSite | null;
  route: Route;
  page: Address | null;
  references: References;
}
