import type { Address, Hidden } from '../report.ts';
import { toAddress } from '../url/address.ts';
import { claimIn } from './labels.ts';
import { candidatesIn, pairsNamed } from './query.ts';
import type { Hop, Row } from './row.ts';
import { percent } from './steps.ts';
import { parseTarget } from './target.ts';

export type Reading = { target: Address; written: string } | Hidden;

/** No service repeats its target more often, and each copy costs a parse. */
const MOST_CANDIDATES = 8;

export const cannotTell = (reason: Hidden['reason']): Hidden => ({ reason, claim: null });

function decode(candidate: string, row: Row, hop: Hop) {
  let written: string | null = candidate;
  for (const step of row.steps ?? (row.find ? [] : [percent])) written = written && step(written, hop);
  const url = written && parseTarget(written);
  return written && url ? { url, written } : null;
}

function withoutTarget(row: Row, hop: Hop): Hidden | null {
  if (hop.path === '/' && !hop.search) return null;
  if (row.params && pairsNamed(hop, row.params).length) return cannotTell('malformed');
  return { reason: 'opaque', claim: row.claim ? claimIn(hop, row.claim) : null };
}

/** Where a link of this row's form leads; null if it is one of the service's own pages. */
export function read(row: Row, hop: Hop): Reading | null {
  const found = row.find ? row.find(hop) : candidatesIn(hop, row.params ?? []);
  if (found === null) return null;
  if (typeof found === 'string') return cannotTell(found);

  const candidates = [...new Set(found)];
  if (!candidates.length) return withoutTarget(row, hop);
  if (candidates.length > MOST_CANDIDATES) return cannotTell('conflict');
  const [first, ...others] = candidates.map((candidate) => decode(candidate, row, hop));
  if (others.some((other) => other?.url.href !== first?.url.href)) return cannotTell('conflict');
  if (!first) return cannotTell('malformed');

  const target = toAddress(first.url);
  return !row.agrees || row.agrees(hop, target) ? { target, written: first.written } : cannotTell('conflict');
}
