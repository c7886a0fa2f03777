import type { Row } from '../../unwrap/row.ts';
import { affiliates } from './affiliates.ts';
import { gateways } from './gateways.ts';
import { mailTrackers } from './mail-trackers.ts';
import { proxies } from './proxies.ts';
import { searchEngines } from './search-engines.ts';
import { shorteners } from './shorteners.ts';
import { sites } from './sites.ts';

let rows: readonly Row[] | undefined;

/** Model-compiled. Of the rows for one host, the first that fits is used. */
export function allRows(): readonly Row[] {
  rows ??= [gateways, searchEngines, sites, mailTrackers, affiliates, proxies, shorteners].flatMap((make) => make());
  return rows;
}
