import type { Context, Route } from '../report.ts';
import type { Location } from '../sites/owner.ts';
import type { References } from '../sites/references.ts';

/** What a claim is held against. */
export interface Scene extends Pick<Context, 'noArrivalCheck'> {
  /** The destination; or the last wrapper, if that hides it. */
  address: Location;
  references: References;
  /** These two are absent where an address is judged by itself. */
  page?: Location | null;
  route?: Route;
}
