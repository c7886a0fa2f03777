import type { Row } from '../../unwrap/row.ts';
import { AFFILIATES } from './affiliates.ts';
import { GATEWAYS } from './gateways.ts';
import { MAIL_TRACKERS } from './mail-trackers.ts';
import { PROXIES } from './proxies.ts';
import { SEARCH_ENGINES } from './search-engines.ts';
import { SHORTENERS } from './shorteners.ts';
import { SITES } from './sites.ts';

/** Model-compiled. Of the rows for one host, the first that fits is used. */
export const ROWS: readonly Row[] = [
  GATEWAYS,
  SEARCH_ENGINES,
  SITES,
  MAIL_TRACKERS,
  AFFILIATES,
  PROXIES,
  SHORTENERS,
].flat();
