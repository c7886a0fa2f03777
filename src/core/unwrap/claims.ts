// Targets that a link names but that are not believed. They are still checked for deception, or else one stray
// parameter would clear a deceptive link.
import type { NamedTarget } from '../report.ts';
import { toAddress } from '../url/address.ts';
import { MAX_LENGTH } from '../url/parse.ts';
import { forwarderTargets } from './forwarders.ts';
import { recognise } from './recognise.ts';
import { MOST_TARGETS, parseClaim } from './target.ts';

export interface Claims {
  claims: NamedTarget[];
  /** Whether a limit was reached before all were read. */
  hasUnreadClaims: boolean;
  /** The different hosts at which the claims end, past their own wrappers. */
  ends: string[];
}

/** The most characters that are parsed for all the claims of one link. Nested claims are each nearly as long as the link. */
const MOST_CHARACTERS = 2 * MAX_LENGTH;

/** Parses the candidates, and those that they lead to in turn. */
export function readClaims(candidates: string[]): Claims {
  const result: Claims = { claims: [], hasUnreadClaims: candidates.length > MOST_TARGETS, ends: [] };
  if (!candidates.length) return result;
  // A loop over a set also visits the items that are added during the loop, each once.
  const queue = new Set(candidates);
  let count = 0;
  let characters = 0;
  for (const written of queue) {
    characters += written.length;
    if (++count > MOST_TARGETS || characters > MOST_CHARACTERS) return { ...result, hasUnreadClaims: true };
    const url = parseClaim(written);
    if (!url) continue;
    const address = toAddress(url);
    const { service, reading } = recognise(address) ?? {};
    // A proxy's host embeds another site's name honestly.
    if (service?.role !== 'proxy' || address.user !== null) result.claims.push({ address, written });

    if (reading && 'target' in reading) {
      queue.add(reading.written);
      continue;
    }
    if (address.hostKey && !result.ends.includes(address.hostKey)) result.ends.push(address.hostKey);
    const further = reading?.candidates ?? forwarderTargets(address) ?? [];
    if (reading?.isPartial || further.length > MOST_TARGETS) result.hasUnreadClaims = true;
    for (const next of further) queue.add(next);
  }
  return result;
}
