import type { Ruling } from '../claim.ts';
import type { Asking, Context, Route } from '../report.ts';
import type { Location } from '../sites/owner.ts';
import type { References } from '../sites/references.ts';

/** What a claim is held against. */
export interface Scene extends Pick<Context, 'noArrivalCheck'> {
  /** The destination; or the last wrapper, if that hides it. */
  address: Location;
  references: References;
  /** The page that holds the link, and the link's route. Both are absent where an address is judged by itself. */
  page?: Location | null;
  route?: Route;
  /** Set if the address is an open page that asks for a secret. */
  asking?: (Asking & { namesItself: boolean }) | undefined;
  /** If given, a ruling on every claim is added to it. */
  rulings?: Ruling[] | undefined;
}
