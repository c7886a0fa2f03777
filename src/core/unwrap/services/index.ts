import type { Format } from '../format.ts';
import { affiliates } from './affiliates.ts';
import { gateways } from './gateways.ts';
import { mailTrackers } from './mail-trackers.ts';
import { pageCaches } from './page-caches.ts';
import { proxies } from './proxies.ts';
import { searchEngines } from './search-engines.ts';
import { shorteners } from './shorteners.ts';
import { sites } from './sites.ts';

const GROUPS = [gateways, searchEngines, sites, mailTrackers, affiliates, proxies, pageCaches, shorteners];

let formats: readonly Format[] | undefined;

/** Model-compiled. Of the formats for one host, the first that fits is used. */
export function allFormats(): readonly Format[] {
  formats ??= GROUPS.flatMap((make) => make());
  return formats;
}
