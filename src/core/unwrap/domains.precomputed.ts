// The build runs this file and bundles only its result, so that the rows need not be made for an ordinary link.
import { allRows } from '../data/wrappers/index.ts';
import { lastTwoLabels } from './row.ts';

export const WRAPPER_DOMAINS = [...new Set(allRows().flatMap(({ hosts }) => hosts.map(lastTwoLabels)))];
