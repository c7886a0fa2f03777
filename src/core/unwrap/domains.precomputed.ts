// The build runs this file and bundles only its result, so that an ordinary link builds no index.

import { lastTwoLabels } from '../url/host.ts';
import { allFormats } from './services/index.ts';

export const WRAPPER_DOMAINS = [...new Set(allFormats().flatMap(({ hosts }) => hosts.map(lastTwoLabels)))];
